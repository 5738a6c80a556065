import { expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { OUTPUT, PACKET, RUN, edited, sampleId, sampleProject } from '../support/trees.js';

const ID = sampleId('ticked');
const verdictOf = (files, run = RUN) =>
  lint({ files }).runs.find(({ path }) => path === run).verdict;

const withPacketLine = (line, example = {}) =>
  edited(PACKET, (text) => text.replace('- stage', `${line}\n$&`), example);

/** Returns the verdicts with the box ticked and with the box left empty. */
const verdictsBy = (text, filesWith) =>
  ['[x]', '[ ]'].map((box) => verdictOf(filesWith(text.replace('BOX', box))));

test.each([
  ['thread_id', `- BOX thread_id: ${ID}`],
  ['thread_id', `- BOX stage: first-read | thread_id: ${ID}`],
  ['thread_id', `- BOX Launch the critic, thread_id: ${ID}`],
  ['thread_id', `- BOX stage: first-read | note: the critic ran in thread ${ID}`],
  ['thread_id', `- BOX thread_id:\n  - ${ID}`],
  ['thread_id', `- thread_id:\n  - BOX ${ID}`],
  ['thread_id', `- BOX thread_id\n  : ${ID}`],
  ['thread_id', `\n\`\`\`\n- BOX thread_id: ${ID}\n\`\`\`\n`],
  ['execution_status', '- BOX execution_status: returned'],
  ['path_readability_evidence', '- BOX path_readability_evidence: the thread quoted its title'],
  ['path_readability_evidence', '- BOX The critic read the artifact; stage: first-read'],
])('only a ticked box gives the %s in %j', (field, text) => {
  const filesWith = (line) => withPacketLine(line, { fields: { [field]: null } });
  expect(verdictsBy(text, filesWith)).toEqual(['formal', 'rejected']);
});

test.each([
  '- BOX simulation_only: false | stage: first-read',
  '- BOX stage: first-read | simulation_only: false',
  '- BOX simulation_only:\n  - false',
])('only a ticked box denies simulation in %j', (text) => {
  const filesWith = (line) =>
    edited(OUTPUT, (output) => output.replace('- simulation_only: false', line));
  expect(verdictsBy(text, filesWith)).toEqual(['formal', 'rejected']);
});

test('only a ticked box in the reply shows that the artifact was read', () => {
  const filesWith = (line) =>
    sampleProject({
      fields: { path_readability_evidence: null },
      reply: `${line}\n\nThe second section gives only symptoms, so cut the ending.`,
    });
  expect(verdictsBy(`- BOX I have read critic.prompt.md in full.`, filesWith)).toEqual([
    'formal',
    'rejected',
  ]);
});

test('a list of choices gives the one that is ticked', () => {
  const choices = '- execution_status:\n  - [ ] failed\n  - [x] returned';
  expect(verdictOf(withPacketLine(choices, { fields: { execution_status: null } }))).toBe('formal');
});

test.each(['- [ ] simulation_only: true', '- [ ] stage: first-read | simulation_only: true'])(
  '%j still counts against the run',
  (line) => expect(verdictOf(withPacketLine(line))).toBe('rejected'),
);

test('a synthesis falls with a rejected run that it names beside an empty box', () => {
  const synthesis = { kind: 'synthesis' } as const;
  const files = sampleProject({
    others: [{ name: 'r2', fields: { simulation_only: 'true' } }, synthesis],
  });
  const folder = RUN.replace('critic', 'main-session');
  expect(verdictOf(files, folder)).toBe('synthesis');
  files[`${folder}/agent-invocation-packet.md`] +=
    `\n## Sources\n\n- [ ] input_files: ${OUTPUT.replace('r1', 'r2')}\n`;
  expect(verdictOf(files, folder)).toBe('rejected');
});
