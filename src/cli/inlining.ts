import { setFlagsFromString } from 'node:v8';

/** A lint of fewer runs ends before V8 optimises much. */
const MIN_RUNS = 200;

/** A lint has many warm functions and no hot one, so V8's deep inlining does not pay. */
export function limitInlining(runCount: number): void {
  if (runCount >= MIN_RUNS) setFlagsFromString('--max-inlined-bytecode-size-cumulative=120');
}
