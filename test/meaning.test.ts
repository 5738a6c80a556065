// A verdict follows what the records say, and not how or where they say it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lint } from '../src/index.js';
import { ADMISSIONS } from './support/remarks.js';
import {
  OUTPUT,
  PACKET,
  RUN,
  labelledProjects,
  readTree,
  sampleProject,
  verdicts,
} from './support/trees.js';

const holds = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: 20270102, numRuns });
const verdictOf = (files) => lint({ files }).runs[0].verdict;
const isRecord = (path) => /(packet|output|record|notes)\.md$/.test(path);
const mapRecords = (files, edit) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, isRecord(path) ? edit(String(text)) : text]),
  );

const EXAMPLES = [
  {},
  { kind: 'pasted' },
  { kind: 'skill' },
  { kind: 'native' },
  { output: { simulation_only: 'true' } },
  { output: { simulation_only: null } },
  { output: { execution_status: 'failed' } },
  { output: { thread_id: '91d7b3e5-0a4c-4b82-bf63-2c58e1a07d94' } },
  { fields: { execution_status: null } },
  { fields: { thread_id: 'subagent-1' } },
  { fields: { thread_id: 'main session' } },
  { fields: { participant_id: 'style-critic' } },
  { packet: { path_readability_evidence: 'assumed' } },
  { packet: { execution_status: 'blocked' }, files: { 'returned-output.md': null } },
];

const TITLES = [
  'Review',
  'Previous attempt',
  'Current Task',
  'Expected output (template)',
  'Forbidden actions and the gate',
  'Orchestrator notes',
  'Tests',
  'Inputs',
  '第二章审读',
  '上一轮之后的任务',
  '验收要求',
  '主会话记录',
];

test('a new title changes no verdict', () => {
  for (const example of EXAMPLES) {
    const files = sampleProject(example);
    for (const title of TITLES) {
      const retitled = mapRecords(files, (text) => text.replace(/^# .*/, `# ${title}`));
      expect(verdictOf(retitled), `${title} over ${JSON.stringify(example)}`).toBe(
        verdictOf(files),
      );
    }
  }
});

test.each(labelledProjects())('nor does one in %s', (cwd) => {
  const files = readTree(cwd);
  // A title may be the only line that names the participant, so its words stay.
  const retitled = mapRecords(files, (text) =>
    text.replace(/^(\uFEFF?# )/, '$1Previous attempt, 验收要求 — '),
  );
  expect(verdicts(lint({ files: retitled }))).toEqual(verdicts(lint({ files })));
});

const LABELS = {
  participant_id: ['Participant', 'Reviewer ID', '参与者', '参与者编号', '审稿人'],
  canonical_artifact_path: [
    'Canonical artifact',
    'Role file',
    'Spec path',
    '规范文件',
    '角色文件路径',
  ],
  invocation_mode: ['Mode', 'Invocation mode', '调用方式', '调用模式'],
  carrier_type: ['Carrier', '载体', '载体类型'],
  thread_id: ['Thread', 'Thread ID', 'Session', '线程', '线程编号', '子线程 ID'],
  execution_status: ['Status', 'Execution status', '状态', '执行状态'],
  simulation_only: ['Simulated', 'Simulation only', '是否模拟', '仅模拟', '模擬'],
  path_readability_evidence: ['Readability', 'Proof of read', '可读性证据', '路径可读证明'],
  run_id: ['Run', '运行编号'],
  skill_id: ['Skill', '技能'],
  canonical_skill_path: ['Skill spec', '技能文件'],
};

test('a translated label changes no verdict', () => {
  const choices = Object.entries(LABELS).map(([field, labels]) => [
    field,
    fc.constantFrom(field, ...labels),
  ]);
  holds(
    800,
    fc.constantFrom(...EXAMPLES),
    fc.record(Object.fromEntries(choices)),
    (example, labels) => {
      const files = sampleProject(example);
      const translated = mapRecords(files, (text) =>
        text.replace(/^- (\w+):/gm, (_, key) => `- ${labels[key] ?? key}:`),
      );
      expect(verdictOf(translated)).toBe(verdictOf(files));
    },
  );
});

const MOVABLE = [
  'participant_id',
  'canonical_artifact_path',
  'invocation_mode',
  'carrier_type',
  'thread_id',
  'execution_status',
  'simulation_only',
  'path_readability_evidence',
];
const HOMES = {
  'run-notes.md': (pairs) => pairs.map(([key, value]) => `- ${key}: ${value}\n`).join(''),
  'run-metadata.json': (pairs) => JSON.stringify(Object.fromEntries(pairs)),
};

test('a fact moved to the notes changes no verdict', () => {
  const examples = EXAMPLES.filter(
    ({ kind, output }) => kind !== 'skill' && kind !== 'native' && output?.thread_id === undefined,
  );
  holds(
    800,
    fc.constantFrom(...examples),
    fc.subarray(MOVABLE),
    fc.constantFrom(...Object.keys(HOMES)),
    (example, fields, home) => {
      const files = sampleProject(example);
      const moved = { ...files };
      const pairs = new Map();
      for (const record of [PACKET, OUTPUT].filter((path) => path in files)) {
        moved[record] = files[record].replace(/^- (\w+): (.*)\n/gm, (line, key, value) => {
          // The packet's word on simulation is no fact that the notes may give in its place.
          if (!fields.includes(key) || (key === 'simulation_only' && record === PACKET))
            return line;
          pairs.set(key, value);
          return '';
        });
      }
      moved[`${RUN}/${home}`] = HOMES[home]([...pairs]);
      expect(verdictOf(moved)).toBe(verdictOf(files));
    },
  );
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
