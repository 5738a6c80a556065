import { join } from 'node:path';
import { LARGE_INPUTS } from './large-inputs.js';
import { ccpelint, duration, medianTime, peakMemory, printTable, scratch } from './measure.js';
import { write } from './trees.js';

const ROUNDS = 3;
const SCALES = [0.1, 1];

/** Times each large input at a tenth of its size and in full. Linear growth is up to tenfold. */
export function growthOfLargeInputs(): void {
  const row = printTable('Large inputs', ['Input', 'A tenth of it', 'In full']);
  LARGE_INPUTS.forEach(({ name, files, expected }, index) => {
    const job = ccpelint(`1 ${expected.split(' ')[0]}`);
    const cells = SCALES.map((scale) => {
      const root = write(join(scratch, `large-${index}-${scale}`), files(scale));
      return `${duration(medianTime(root, job, ROUNDS))}, ${peakMemory(root, job)}`;
    });
    row([name, ...cells]);
  });
}
