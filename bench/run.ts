// `npm run bench -- [parts…]` prints the tables of docs/performance.md.
import { cpus } from 'node:os';
import { worthOfDevices } from './devices.js';
import { editorLatency } from './editor.js';
import { growthOfLargeInputs } from './growth.js';
import { everyInterface } from './interfaces.js';
import { againstRivals } from './rivals.js';
import { withReceipts } from './stages.js';
import { withTranscripts } from './transcripts.js';

const SIZES = [30, 1000, 10_000];
const HUGE_SIZE = 100_000;

const PARTS: Record<string, () => void | Promise<void>> = {
  rivals: () => againstRivals(process.argv.includes('--huge') ? [...SIZES, HUGE_SIZE] : SIZES),
  devices: worthOfDevices,
  interfaces: everyInterface,
  editor: editorLatency,
  transcripts: withTranscripts,
  stages: withReceipts,
  growth: growthOfLargeInputs,
};

function partNamed(name: string): () => void | Promise<void> {
  const part = PARTS[name];
  if (part) return part;
  throw new Error(
    `There is no part ${name}. The parts are ${Object.keys(PARTS).join(', ')}; ` +
      '--huge adds 100,000 runs.',
  );
}

const asked = process.argv.slice(2).filter((word) => word !== '--huge');
const parts = asked.length > 0 ? asked.map(partNamed) : Object.values(PARTS);

console.log(
  `Node ${process.version} on ${process.platform}, ${cpus().length} cores of ${cpus()[0]?.model}.`,
);
for (const part of parts) await part();
