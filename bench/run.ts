// `npm run bench -- [parts…]` prints the tables of docs/performance.md.
import { cpus } from 'node:os';
import { editorLatency } from './editor.js';
import { growthOfLargeInputs } from './growth.js';
import { everyInterface } from './interfaces.js';
import { againstRivals } from './rivals.js';
import { withTranscripts } from './transcripts.js';

const PARTS: Record<string, () => void | Promise<void>> = {
  rivals: () =>
    againstRivals([30, 1000, 10_000, ...(process.argv.includes('--huge') ? [100_000] : [])]),
  interfaces: everyInterface,
  editor: editorLatency,
  transcripts: withTranscripts,
  growth: growthOfLargeInputs,
};

const asked = process.argv.slice(2).filter((word) => word !== '--huge');
const unknown = asked.find((name) => !(name in PARTS));
if (unknown)
  throw new Error(
    `There is no part ${unknown}. The parts are ${Object.keys(PARTS).join(', ')}; --huge adds 100,000 runs.`,
  );

console.log(
  `Node ${process.version} on ${process.platform}, ${cpus().length} cores of ${cpus()[0]?.model}.`,
);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]!();
