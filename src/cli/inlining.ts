import { setFlagsFromString } from 'node:v8';

/** A lint has many warm functions and no hot one, so V8's deep inlining takes more time than it gives back. */
export function limitInlining(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=120');
}
