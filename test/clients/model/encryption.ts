// Stands in for what OpenAI's servers encrypt. It only has to keep the words out of transcripts, so
// that no check passes on text that it could not read in a real one.

export const encrypt = (text: string) => Buffer.from(text).toString('base64url');

export const decrypt = (sealed: string) => Buffer.from(sealed, 'base64url').toString();
