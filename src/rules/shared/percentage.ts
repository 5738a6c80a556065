const PERCENT = 100;

/** Writes a share such as 0.999 as "99%". It rounds down, so that only the whole is 100%. */
export const percentage = (share: number): string => `${Math.floor(share * PERCENT)}%`;
