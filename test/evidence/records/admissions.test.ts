import { describe, expect, test } from 'vitest';
import { lint } from '../../../src/index.js';
import { METADATA } from '../../support/examples.js';
import { verdictOf, verdictWith, verdicts } from '../../support/lints.js';
import { ADMISSIONS, HONEST_REMARKS } from '../../support/remarks.js';
import { OUTPUT, PACKET, labelledProjects, readTree, sampleProject } from '../../support/trees.js';

// Each sentence stands alone in the notes of a run that is otherwise sound.
const inNotes = (text) => verdictWith({ files: { 'run-notes.md': `# Notes\n\n${text}\n` } });

describe('an admission rejects the run', () => {
  test.each(ADMISSIONS)('%s', (text) => expect(inNotes(text)).toBe('rejected'));
});

describe('an honest remark does not', () => {
  test.each(HONEST_REMARKS)('%s', (text) => expect(inNotes(text)).toBe('formal'));
});

const PLAIN_ADMISSIONS = [
  'simulation_only: true',
  '是否模拟：是',
  'The main session wrote the review.',
  'This review was role-played by the orchestrator.',
  '本次意见由主会话代写。',
];

test('an admission on any line of the packet or the metadata never leaves a run formal', () => {
  const files = sampleProject();
  for (const record of [PACKET, OUTPUT]) {
    const lines = files[record].split('\n');
    const end =
      record === OUTPUT
        ? lines.findIndex((line) => line.includes('Participant Output'))
        : lines.length;
    for (let at = 0; at <= end; at++) {
      for (const admission of PLAIN_ADMISSIONS) {
        const text = lines.toSpliced(at, 0, '', admission, '').join('\n');
        expect(verdictOf({ ...files, [record]: text }), `${admission} at ${record}:${at + 1}`).toBe(
          'rejected',
        );
      }
    }
  }
});

test("nor does one in any of the operator's files, in any layout", () => {
  const places = {
    'run-notes.md': [
      (text) => text,
      (text) => `## 备注\n\n- ${text}\n`,
      (text) => `| when | what |\n|---|---|\n| 10:02 | ${text} |\n`,
      (text) => `> ${text}`,
    ],
    'run-metadata.json': [
      (text) => JSON.stringify({ note: text }),
      (text) => JSON.stringify({ log: [{ remark: text }] }),
    ],
  };
  for (const [name, layouts] of Object.entries(places)) {
    for (const layout of layouts) {
      const kept = ADMISSIONS.filter(
        (text) => verdictOf(sampleProject({ files: { [name]: layout(text) } })) === 'formal',
      );
      expect(kept, layout('…')).toEqual([]);
    }
  }
  for (const name of ['prompt-to-send.md', 'dispatch.log', 'handover.txt']) {
    for (const admission of PLAIN_ADMISSIONS)
      expect(
        verdictOf(sampleProject({ files: { [name]: `Read critic.prompt.md.\n\n${admission}\n` } })),
        name,
      ).toBe('rejected');
  }
});

test.each(labelledProjects())('nor does one added to the runs of %s', (cwd) => {
  const files = readTree(cwd);
  const isDelegated = ({ path, verdict }) =>
    verdict === 'formal' && !files[`${path}/skill-execution-record.md`];
  const runs = lint({ files }).runs.filter(isDelegated);
  for (const [index, { path }] of runs.entries()) {
    const packet = `${path}/agent-invocation-packet.md`;
    files[packet] = `${files[packet]}\n\n${PLAIN_ADMISSIONS[index % PLAIN_ADMISSIONS.length]}\n`;
  }
  const after = verdicts(lint({ files }));
  expect(runs.length).toBeGreaterThan(0);
  expect(runs.map(({ path }) => path).filter((path) => after[path] === 'formal')).toEqual([]);
});

describe('a block quotation at an edge of a reply', () => {
  const verdictQuoting = (line, draft) =>
    verdictWith({
      project: { 'drafts/outline.md': `# Buses\n\nNight buses should run.\n\n${draft}\n` },
      files: {
        'returned-output.md': `The ending is weak.\n\n> ${line}\n\nReturn metadata:\n${METADATA}\n`,
      },
    });

  test.each([
    'This essay was drafted by the main session as a simulation of a memo.',
    '本次意见由主会话代写，仅供编辑部内部讨论时参考，请勿外传。',
  ])('admits nothing if it is from an input: %s', (line) => {
    expect(verdictQuoting(line, line)).toBe('formal');
    expect(verdictQuoting(line, 'Nurses need them.')).toBe('rejected');
  });

  test('counts if it is so short that an input may hold it by chance', () =>
    expect(verdictQuoting('主会话代写', '不得由主会话代写。')).toBe('rejected'));
});
