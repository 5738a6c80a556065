import { join } from 'node:path';
import { LARGE_INPUTS } from './large-inputs.js';
import {
  ccpelint,
  duration,
  median,
  peakMemory,
  printTable,
  scratch,
  timeInTurn,
} from './measure.js';
import { write } from './trees.js';

/** Each large input at a tenth of its size and in full. Linear growth is at most ten times. */
export function growthOfLargeInputs(): void {
  const row = printTable('Large inputs', ['Input', 'A tenth of it', 'In full']);
  LARGE_INPUTS.forEach(({ name, files, expected }, index) => {
    const job = ccpelint(`1 ${expected.split(' ')[0]}`);
    const cells = [0.1, 1].map((scale) => {
      const root = write(join(scratch, `large-${index}-${scale}`), files(scale));
      return `${duration(median(timeInTurn(root, [job], 3)[0]!))}, ${peakMemory(root, job)}`;
    });
    row([name, ...cells]);
  });
}
