// A verdict follows what the records say, whichever title, label or file they say it under.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { verdictOf, verdicts } from '../support/lints.js';
import { holds } from '../support/properties.js';
import {
  OUTPUT,
  PACKET,
  RUN,
  labelledProjects,
  readTree,
  sampleProject,
} from '../support/trees.js';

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
          // The notes cannot stand in for the packet's own simulation_only, so that stays.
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
