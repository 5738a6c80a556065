// In a chain, each run rests on or supersedes the one before it. The tests check the gate's answers
// on long chains, and the benchmark checks how their cost grows.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sampleId } from '../src/examples/sample-id.js';
import { sampleFolder, sampleProject } from '../src/examples/sample-project.js';
import { type NewRunOptions, newRun, record } from '../src/index.js';
import { digestOfText } from '../src/workspace/hash.js';

export interface Chain {
  name: string;
  participant: 'critic' | 'splitter';
  /** Returns what ties a run to the one before it. */
  link: (before: string) => NewRunOptions;
}

export const DRAFT = 'drafts/outline.md';
export const CHAINS = {
  results: {
    name: 'Each takes the last result',
    participant: 'critic',
    link: (before) => ({ inputs: [before] }),
  },
  rounds: {
    name: 'Each supersedes the last',
    participant: 'critic',
    link: (before) => ({ supersedes: [before], inputs: [DRAFT, before] }),
  },
  rewrites: { name: 'Each rewrites one file', participant: 'splitter', link: () => ({}) },
} satisfies Record<string, Chain>;

const RECEIPT = 'ccpelint-receipt.json';
const RECORDED_AT = /(?<="recordedAt": ")[^"]+/;
const RUN_ID = /link-([01])\b/g;
const DIGEST_OR_ID = /[\da-f-]{36,64}/g;
const NOTES: [RegExp, string][] = [
  [/<true or false>/g, 'true'],
  [/<how you.*>/, 'read with cat; 6 lines'],
  [/<each file that you wrote.*>/, `- ${DRAFT}`],
  [/<each step that you left out.*>/, 'None.'],
  [/^<.*>$/gm, 'Done as the skill says.'],
];

export const linkOf = ({ participant }: Chain, index: number): string =>
  `ccpe/invocations/${participant}/link-${index}`;

const draftAfter = (index: number): string => `# Outline, after link ${index}\n`;
const carrierOf = (index: number): string => sampleId(`carrier ${index}`);
const filledIn = (text: string): string =>
  NOTES.reduce((filled, [note, answer]) => filled.replace(note, answer), text);
const resultNameOf = ({ participant }: Chain): string =>
  participant === 'critic' ? 'returned-output.md' : 'skill-execution-record.md';

function put(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function recordLink(cwd: string, chain: Chain, index: number): void {
  const { run } = newRun(chain.participant, {
    cwd,
    runId: `link-${index}`,
    workflow: 'review',
    stage: 'one',
    task: 'Do it.',
    inputs: [DRAFT],
    ...(index > 0 && chain.link(linkOf(chain, index - 1))),
  });
  if (chain.participant === 'critic') {
    const prompt = readFileSync(join(cwd, run, 'prompt-to-send.md'), 'utf8');
    const metadata = filledIn(prompt.slice(prompt.indexOf('Return metadata:')));
    const reply = `It holds.\n\n${metadata.replace(/<your own.*>/, carrierOf(index))}`;
    record(run, { cwd, reply, transcripts: false });
    return;
  }
  const file = join(cwd, run, resultNameOf(chain));
  put(file, filledIn(readFileSync(file, 'utf8')));
  put(join(cwd, DRAFT), draftAfter(index));
  record(run, { cwd, transcripts: false });
}

/** Returns a file of link 1 as a later link would have it. */
function shifted(text: string, index: number): string {
  const renamed = new Map([
    [carrierOf(1), carrierOf(index)],
    [digestOfText(draftAfter(0)), digestOfText(draftAfter(index - 1))],
    [digestOfText(draftAfter(1)), digestOfText(draftAfter(index))],
  ]);
  return text
    .replace(RUN_ID, (_, digit: string) => `link-${index - 1 + Number(digit)}`)
    .replace(DIGEST_OR_ID, (value) => renamed.get(value) ?? value)
    .replace(RECORDED_AT, (time) => new Date(Date.parse(time) + index).toISOString());
}

/** Each `record` reads the whole project, so two links are recorded and the rest are copied. */
export function writeChain(root: string, chain: Chain, length: number): string {
  for (const [path, text] of Object.entries(sampleProject()))
    if (!path.startsWith(sampleFolder())) put(join(root, path), text);
  recordLink(root, chain, 0);
  recordLink(root, chain, 1);

  const model = join(root, linkOf(chain, 1));
  const textOf = (name: string): string => readFileSync(join(model, name), 'utf8');
  const files = readdirSync(model).map((name) => ({ name, text: textOf(name) }));
  const result = textOf(resultNameOf(chain));
  for (let index = 2; index < length; index++) {
    for (const { name, text } of files) {
      let copy = shifted(text, index);
      if (name === RECEIPT)
        copy = copy.replace(digestOfText(result), digestOfText(shifted(result, index)));
      put(join(root, linkOf(chain, index), name), copy);
    }
  }
  if (chain.participant === 'splitter') put(join(root, DRAFT), draftAfter(length - 1));
  return root;
}
