// These inputs could knock a linter over. The tests check their verdicts, and the benchmark checks
// how their cost grows.
import { sampleId } from '../src/examples/sample-id.js';
import { SAMPLE_REGISTRY, sampleProject } from '../src/examples/sample-project.js';

export interface LargeInput {
  name: string;
  /** Returns a project with the input at some share of its full size. */
  files: (scale: number) => Record<string, string>;
  /** This is the verdict, followed by the rules that fire. */
  expected: string;
}

const lines = (amount: number, line: (index: number) => string): string =>
  Array.from({ length: amount }, (_, index) => line(index)).join('\n');
const reply = (name: string, text: (scale: number) => string): LargeInput => ({
  name,
  files: (scale) => sampleProject({ reply: text(scale) }),
  expected: 'formal',
});
const inPacket = (
  name: string,
  field: string,
  text: (scale: number) => string,
  expected = 'formal',
): LargeInput => ({
  name,
  files: (scale) => sampleProject({ packet: { [field]: text(scale) } }),
  expected,
});

/** Returns YAML in which each level repeats the one before nine times, to expand hugely. */
function aliasBomb(levels: number): string {
  const lineFor = (level: number): string =>
    `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`;
  return `a0: &a0 [x]\n${lines(levels, lineFor)}\n`;
}

function tableRow(index: number): string {
  const key = index % 2 ? 'thread_id' : `note ${index}`;
  return `| ${key} | ${sampleId('critic-r1')} |`;
}

/** Each of these is repeated to fill a line, which would stall a pattern that backtracks. */
const ODD_PIECES = [
  '[',
  '`',
  '*',
  '_',
  '(',
  '<!--',
  '| ',
  'a.b ',
  '\\',
  ' ',
  '"',
  'x: ',
  'a/',
  '-',
  '>',
  '[a](',
  '，',
];

export const LARGE_INPUTS: LargeInput[] = [
  reply('a 20 MB output', (scale) =>
    `${'The argument 论点 needs support. '.repeat(30)}\n\n`.repeat(20_000 * scale),
  ),
  reply('a 150,000-line body', (scale) =>
    lines(150_000 * scale, (index) => `12:00:${index} INFO request ${index} done`),
  ),
  reply(
    'thousands of nested quotes',
    (scale) =>
      `${'> '.repeat(50_000 * scale)}deep\n\n` +
      lines(3000 * scale, (index) => `${'>'.repeat(index % 3000)} text`),
  ),
  reply('thousands of list levels', (scale) =>
    lines(3000 * Math.sqrt(scale), (index) => `${'  '.repeat(index)}- item`),
  ),
  reply('1 MB lines of odd characters', (scale) =>
    ODD_PIECES.map((piece) => `a ${piece.repeat((1e6 * scale) / piece.length)} z`).join('\n\n'),
  ),
  {
    name: '10,000 bullets under Files Read',
    files: (scale) =>
      sampleProject({
        kind: 'skill',
        fields: { files_read: lines(10_000 * scale, (index) => `- drafts/part-${index}.md`) },
      }),
    expected: 'formal',
  },
  inPacket(
    '10,000 missing inputs',
    'input_files',
    (scale) => lines(10_000 * scale, (index) => `- drafts\\part-${index}.md`),
    'formal path-missing',
  ),
  inPacket(
    '10,000 table rows',
    'continuity_policy',
    (scale) => `| Key | Value |\n|---|---|\n${lines(10_000 * scale, tableRow)}`,
  ),
  inPacket('a 1 MB line as a value', 'path_readability_evidence', (scale) =>
    'read it '.repeat(125_000 * scale),
  ),
  inPacket(
    '1 MB values of odd characters',
    'continuity_policy',
    (scale) =>
      ODD_PIECES.flatMap((piece) =>
        ['stage', 'context_files', 'path_readability_evidence', 'source', 'tier'].map(
          (key) => `- ${key}: a${piece.repeat((200_000 * scale) / piece.length)}z`,
        ),
      ).join('\n\n'),
    'formal path-missing',
  ),
  inPacket(
    'metadata nested too deep',
    'continuity_policy',
    (scale) => lines(3000 * Math.sqrt(scale), (index) => `${'  '.repeat(index)}- key: x`),
    'rejected unreadable-file',
  ),
  inPacket(
    'an alias bomb in a packet',
    'continuity_policy',
    (scale) => `\`\`\`yaml\n${aliasBomb(100 * scale)}\`\`\``,
    'rejected unreadable-file',
  ),
  {
    name: 'an alias bomb as the registry',
    files: (scale) => sampleProject({ project: { [SAMPLE_REGISTRY]: aliasBomb(100 * scale) } }),
    expected: 'rejected registry-invalid',
  },
];
