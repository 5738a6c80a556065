// The build bundles page/ into page-assets.js.
export const script: string;
export const style: string;
