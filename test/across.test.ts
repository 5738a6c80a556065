import { describe, expect, test } from 'vitest';
import { lint } from '../src/index.js';
import {
  OUTPUT,
  REGISTRY,
  RUN,
  ruleIds,
  sampleFolder,
  sampleProject,
  sampleRun,
  verdicts,
} from './support/trees.js';

const SAME = 'The same long reply, word for word. '.repeat(6);
const synthesis = (name, ...inputs) => ({
  kind: 'synthesis',
  name,
  packet: { input_files: inputs.map((input) => `- ${input}`).join('\n') },
});
const resultOf = (name) => `${sampleFolder({ kind: 'synthesis', name })}/returned-output.md`;
const judged = (first, ...others) =>
  Object.values(verdicts(lint({ files: sampleProject({ ...first, others }) })));
const uuid = (time) => `019f${time}-5591-7148-a762-175e660f63b0`;

describe('copies', () => {
  test.each([
    [
      'UUIDv7 ids outrank dates',
      { name: '2026-01-01', fields: { thread_id: uuid('0002') } },
      { name: '2026-02-01', fields: { thread_id: uuid('0001') } },
      ['rejected', 'formal'],
    ],
    [
      'times of one day',
      { name: '20260101-0900' },
      { name: '20260101-1400' },
      ['formal', 'rejected'],
    ],
    ['no order', { name: 'a' }, { name: 'b' }, ['rejected', 'rejected']],
    [
      'one day, no times',
      { name: '2026-01-01-a' },
      { name: '2026-01-01-b' },
      ['rejected', 'rejected'],
    ],
  ])('%s', (_name, one, other, expected) =>
    expect(
      judged({ ...one, reply: SAME }, { ...other, reply: SAME.replaceAll('. ', '.\n\n') }),
    ).toEqual(expected),
  );

  test('replies that differ only in the middle are not copies', () =>
    expect(
      judged({ reply: `${SAME}one${SAME}` }, { name: 'r2', reply: `${SAME}two${SAME}` }),
    ).toEqual(['formal', 'formal']));
});

test('the session that ran a skill is no separate carrier', () =>
  expect(
    judged(
      { fields: { thread_id: '5d3e8f02-71ab-4c96-b0e4-8a27c1f9d653' } },
      {
        kind: 'skill',
        files: { 'run-metadata.json': '{"thread_id":"5d3e8f02-71ab-4c96-b0e4-8a27c1f9d653"}' },
      },
    ),
  ).toEqual(['rejected', 'formal']));

describe('what a synthesis takes', () => {
  const faulty = { name: 'r2', output: { simulation_only: 'true' } };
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
    expect(judged({}, faulty, synthesis('s', input)).at(-1)).toBe(verdict),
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
      judged(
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

describe('a planning turn in a run of its own', () => {
  const review = { kind: 'ccra', fields: { thread_id: '5d3e8f02-71ab-4c96-b0e4-8a27c1f9d653' } };
  const planning = (thread_id) => ({
    kind: 'ccra',
    name: 'r2',
    fields: { thread_id, turn_type: 'planning_turn' },
    packet: { input_files: '../r1/04_LOCAL_CCRA_REVIEW_REPORT.md' },
    files: { '04_LOCAL_CCRA_REVIEW_REPORT.md': null },
  });
  test.each([
    ['5d3e8f02-71ab-4c96-b0e4-8a27c1f9d653', []],
    ['e84b19c7-2f60-4da3-95b8-c07d3a6e12f4', ['turn-continuity']],
  ])('in %s', (thread, rules) =>
    expect(
      ruleIds(lint({ files: sampleProject({ ...review, others: [planning(thread)] }) })),
    ).toEqual(rules),
  );
});

describe('projects and runs', () => {
  const under = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

  test('one call covers several projects, each by itself', () => {
    const files = {
      ...sampleProject(),
      ...under('nested', sampleProject()),
      ...under('node_modules/x', sampleProject()),
    };
    expect(verdicts(lint({ files }))).toEqual({ [RUN]: 'formal', [`nested/${RUN}`]: 'formal' });
  });

  test('under audit/, only a registered participant has runs without records', () => {
    const { [REGISTRY]: registry, ...rest } = sampleProject();
    const files = {
      ...rest,
      'audit/ccpe-agent-registry.yml': registry.replace('ccpe/invocations', 'audit'),
      'audit/critic/x/review.md': 'a',
      'audit/finance/2026/q1.md': 'b',
      'audit/critic/y/.keep': '',
    };
    expect(verdicts(lint({ files }))).toEqual({ 'audit/critic/x': 'rejected', [RUN]: 'formal' });
  });

  test('a config may name the registry, or do without one', () => {
    const { [REGISTRY]: registry, ...rest } = sampleProject();
    expect(
      lint({
        files: {
          ...rest,
          'meta/agents.yaml': registry,
          '.ccpelintrc.json': '{"registry":"meta/agents.yaml"}',
        },
        paths: [RUN],
      }).findings,
    ).toEqual([]);
    const waived = lint({ files: { ...rest, '.ccpelintrc.json': '{"registry":false}' } });
    expect([waived.findings, waived.runs[0]]).toMatchObject([
      [],
      {
        verdict: 'formal',
        unchecked: expect.arrayContaining(['participant-unregistered', 'registry-missing']),
      },
    ]);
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
