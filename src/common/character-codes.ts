// Loops that read every character of a reply compare these codes, which is faster than a pattern.

export const SPACE = 0x20;
export const ZERO = 0x30;
export const NINE = 0x39;
export const UPPER_A = 0x41;
export const UPPER_Z = 0x5a;
export const BACKTICK = 0x60;
export const LOWER_A = 0x61;
export const LOWER_Z = 0x7a;
export const DELETE = 0x7f;
