import { describe, expect, test } from 'vitest';
import { lint } from '../../../src/index.js';
import { ruleIds, verdicts, verdictsWith } from '../../support/lints.js';
import {
  OUTPUT,
  RUN,
  sampleFolder,
  sampleId,
  sampleProject,
  sampleRun,
} from '../../support/trees.js';

const synthesis = (name, ...inputs) => ({
  kind: 'synthesis',
  name,
  packet: { input_files: inputs.map((input) => `- ${input}`).join('\n') },
});
const resultOf = (name) => `${sampleFolder({ kind: 'synthesis', name })}/returned-output.md`;

describe('what a synthesis takes', () => {
  const simulated = { name: 'r2', output: { simulation_only: 'true' } };
  test.each([
    [RUN, 'synthesis'],
    ['critic/r1/returned-output.md', 'synthesis'],
    [`C:\\worktrees\\7c1e\\sample\\${OUTPUT.replaceAll('/', '\\')}`, 'synthesis'],
    [`${OUTPUT}\n- Not used: ccpe/invocations/critic/r2/returned-output.md`, 'synthesis'],
    [`${OUTPUT}\n  - ccpe/invocations/critic/r2/returned-output.md`, 'rejected'],
    [`${OUTPUT}, ../../critic/r2/returned-output.md`, 'rejected'],
    [`${OUTPUT}\n- ccpe/invocations/critic/r2/agent-invocation-packet.md`, 'rejected'],
    [`${OUTPUT}\n- ccpe/invocations/critic/r9`, 'rejected'],
    [`${OUTPUT}\n- ccpe/invocations/critic/*/returned-output.md`, 'rejected'],
    [`${OUTPUT}\n- ccpe/invocations/critic/`, 'rejected'],
    [`${OUTPUT}\n- returned-output.md`, 'rejected'],
  ])('%j', (input, verdict) =>
    expect(verdictsWith({}, simulated, synthesis('s', input)).at(-1)).toBe(verdict),
  );

  test('a tainted synthesis shows the chain down to its cause', () => {
    const files = sampleProject({
      output: { simulation_only: 'true' },
      others: [
        synthesis('a', OUTPUT),
        synthesis('b', resultOf('a')),
        synthesis('c', resultOf('b')),
      ],
    });
    const [{ related }] = lint({ files, paths: [resultOf('c')] }).findings;
    expect(related.map(({ message }) => message)).toEqual([
      expect.stringMatching(/b takes .*\/a$/),
      expect.stringMatching(/a takes .*r1$/),
      expect.stringMatching(/r1 is rejected: .*simulated/),
    ]);
  });

  test('a run that took a simulation taints the synthesis over it', () => {
    const simulation = {
      fields: { simulation_only: 'true' },
      reply: 'simulation-only excluded-from-synthesis not-a-formal-report\n\nMade up.',
    };
    expect(
      verdictsWith(
        simulation,
        { name: 'r2', packet: { input_files: OUTPUT } },
        synthesis('s', '../../critic/r2'),
      ),
    ).toEqual(['simulation', 'rejected', 'rejected']);
  });

  test.each([
    ['chain', OUTPUT, { formal: 1, synthesis: 10_000 }],
    ['cycle', resultOf('s9999'), { formal: 1, rejected: 10_000 }],
    [
      'tainted chain',
      'ccpe/invocations/critic/r9/returned-output.md',
      { formal: 1, rejected: 10_000 },
    ],
  ])('a %s of 10,000', (_name, first, expected) => {
    const files = sampleProject();
    for (let index = 0; index < 10_000; index++)
      Object.assign(
        files,
        sampleRun(synthesis(`s${index}`, index === 0 ? first : resultOf(`s${index - 1}`))),
      );
    expect(lint({ files }).summary.verdicts).toMatchObject(expected);
  });
});

describe('a synthesis cannot hide a bad source', () => {
  const BAD = 'ccpe/invocations/auditor/r1/returned-output.md';
  const verdictWith = (listed) => {
    const others = [{}, { id: 'auditor', fields: { thread_id: 'main session' } }];
    const files = sampleProject({
      kind: 'synthesis',
      others,
      packet: { input_files: `${OUTPUT}\n- ${listed}` },
    });
    return verdicts(lint({ files }))[sampleFolder({ kind: 'synthesis' })];
  };

  test.each([
    'ccpe/invocations/',
    'ccpe/',
    'ccpe/**/*.md',
    `审计意见见${BAD}`,
    `the audit (${BAD})`,
  ])('in %s', (listed) => expect(verdictWith(listed)).toBe('rejected'));

  test('in the withdrawn result of a run that is formal now', () => {
    const withdrawn = OUTPUT.replace('.md', '.withdrawn.md');
    const example = { kind: 'synthesis', others: [{}], packet: { input_files: withdrawn } };
    expect(
      ruleIds(lint({ files: sampleProject({ ...example, project: { [withdrawn]: 'Played.' } }) })),
    ).toEqual(['synthesis-sources']);
  });

  test.each(['drafts/', `not used: ${BAD}`])('and %s hides none', (listed) =>
    expect(verdictWith(listed)).toBe('synthesis'),
  );
});

describe('a synthesis takes every run that it names', () => {
  const verdictWithNotes = (notes) => {
    const others = [{}, { id: 'auditor', name: '0708-draft', output: { simulation_only: 'true' } }];
    const { runs } = lint({
      files: sampleProject({ kind: 'synthesis', others, files: { 'run-notes.md': notes } }),
    });
    return runs.find(({ participantId }) => participantId === 'main-session').verdict;
  };
  test.each([
    'Finding 3 comes from auditor/0708-draft.',
    '另参考了 0708-draft 的意见。',
    `Also merged: the thread ${sampleId('auditor-0708-draft')}`,
  ])('%s', (notes) => expect(verdictWithNotes(notes)).toBe('rejected'));
  test.each([
    'Not used: auditor/0708-draft.',
    '0708-draft 未纳入。',
    'Context: auditor/0708-draft',
  ])('but not %s', (notes) => expect(verdictWithNotes(notes)).toBe('synthesis'));
});

test.each([
  ['Boiled down from', 'rejected'],
  ['Nothing here is taken from', 'synthesis'],
  ['Not to be confused with', 'synthesis'],
])("a synthesis whose input opens with '%s' a simulation's output is %s", (lead, verdict) => {
  const files = sampleProject({
    kind: 'synthesis',
    others: [{}, { id: 'auditor', name: 'r9', output: { simulation_only: 'true' } }],
    files: { 'run-notes.md': 'inputs: points.md\n' },
    project: {
      'points.md': `${lead} ccpe/invocations/auditor/r9/returned-output.md\n\n- A point.\n`,
    },
  });
  expect(
    lint({ files }).runs.find(({ participantId }) => participantId === 'main-session').verdict,
  ).toBe(verdict);
});

test.each([
  ['auditor/r1 (not formal, but used anyway)', 'rejected'],
  ['auditor/r1 says the outline omits the source.', 'rejected'],
  ['auditor/r1 建议忽略第三节。', 'rejected'],
  ['The auditor thread timed out, so only the critic is merged.', 'synthesis'],
])('a synthesis beside an unsound run, whose notes say %s, is %s', (notes, verdict) => {
  const others = [{}, { id: 'auditor', output: { simulation_only: 'true' } }];
  const { runs } = lint({
    files: sampleProject({ kind: 'synthesis', others, files: { 'run-notes.md': notes } }),
  });
  expect(runs.find(({ participantId }) => participantId === 'main-session').verdict).toBe(verdict);
});
