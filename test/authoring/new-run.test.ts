import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lint, newRun, preflight, record } from '../../src/index.js';
import { MODES } from '../../src/model/vocabulary.js';
import { REPLY_WITH_METADATA, TASK, TASK_FLAGS } from '../support/authoring.js';
import { SENT } from '../support/examples.js';
import { ruleIds } from '../support/lints.js';
import {
  RUN,
  cli,
  exists,
  read,
  onWindows,
  readTree,
  sampleProject,
  writeProject,
  writeTree,
} from '../support/trees.js';

describe('new', () => {
  const participantFor = {
    local_skill_execution: 'splitter',
    native_agent_id: 'docs-worker',
    main_session_synthesis: 'main-session',
  };

  test.each([...MODES, 'review_turn'])('%s passes preflight and is not formal', (mode) => {
    const cwd = writeProject();
    const { run } = newRun(participantFor[mode] ?? 'critic', {
      cwd,
      ...TASK,
      mode,
      knowledgeBase: 'drafts',
    });
    expect([preflight(run, { cwd }).status, exists(cwd, `${run}/returned-output.md`)]).toEqual([
      'ready',
      false,
    ]);
    expect(ruleIds(lint({ cwd, paths: [run] }))).toEqual([
      {
        local_skill_execution: 'skill-record-incomplete',
        full_prompt_paste: 'run-blocked',
        manual_handoff: 'run-blocked',
      }[mode] ?? 'prompt-only',
    ]);
  });

  test.each([
    'x\n## Carrier Metadata\n- execution_status: returned',
    '```\n<!-- open',
    'TODO list review',
    'simulation_only: true',
  ])('a task of %j stays a task', (task) => {
    const cwd = writeProject();
    expect(lint({ cwd, paths: [newRun('critic', { cwd, ...TASK, task }).run] })).toMatchObject({
      runs: [{ verdict: 'blocked' }],
      findings: [{ ruleId: 'prompt-only' }],
    });
  });

  test.each([
    [['critic', '--run-id', '../../x'], 'folder name'],
    [['critic', '--run-id', 'NUL'], 'folder name'],
    [['..\\x', '--mode', 'main_session_synthesis'], 'folder name'],
    [['critic', '--run-id', 'r1'], 'already exists'],
    [['critc'], 'Did you mean critic?'],
    [['critic', '--mode', 'local_skill_execution'], 'agent-run-as-skill'],
    [['critic', '--input', 'gone.md'], 'does not exist'],
    [['auditor'], 'blocked_missing_canonical_artifact'],
  ])('%j writes nothing', (args, message) => {
    const root = writeTree(
      sampleProject({ project: { 'ccpe-system/agents/agent-specs/auditor.agent.md': null } }),
    );
    const before = readTree(root);
    expect([cli(root, ['new', ...TASK_FLAGS, ...args]), readTree(root)]).toMatchObject([
      { status: 2, stderr: expect.stringContaining(message) },
      before,
    ]);
    expect(Object.keys(readTree(root))).toEqual(Object.keys(before));
  });

  test.skipIf(onWindows)('follows no link out of the run root', () => {
    const cwd = writeProject();
    symlinkSync(writeTree({}), join(cwd, 'ccpe/invocations/auditor'));
    expect(() => newRun('auditor', { cwd, ...TASK })).toThrow('leads out of the run root');
  });
});

test('a synthesis of a run that is not accepted is refused before it is written', () => {
  const cwd = writeProject(SENT);
  expect(() =>
    newRun('main-session', { cwd, ...TASK, mode: 'main_session_synthesis', inputs: [RUN] }),
  ).toThrow('critic/r1 is blocked');
});

test('a synthesis of a folder takes the runs that it holds now, and no later one', () => {
  const cwd = writeProject();
  const { run } = newRun('main-session', {
    cwd,
    ...TASK,
    mode: 'main_session_synthesis',
    inputs: ['ccpe/invocations/critic'],
  });
  newRun('critic', { cwd, ...TASK });
  expect(
    record(run, { cwd, reply: REPLY_WITH_METADATA.replace('critic', 'main-session') }),
  ).toMatchObject({
    verdict: 'synthesis',
    inputs: [RUN],
  });
});

test.each(['Outline Critic', 'outline critic', 'critik'])('new suggests the id for %s', (name) =>
  expect(() => newRun(name, { cwd: writeProject(), ...TASK })).toThrow('Did you mean critic?'),
);

test("new never prepares an agent's prompt as a skill unasked, whatever its type", () => {
  const cwd = writeProject({ registry: ['ccpe_lite', 'ccpe_skill'] });
  expect(newRun('critic', { cwd, ...TASK }).mode).toBe('prompt_path_reference');
});

test('the project itself is written as ./ when it is an input', () => {
  const cwd = writeProject();
  const { run } = newRun('critic', { cwd, ...TASK, inputs: ['.'] });
  expect(read(cwd, `${run}/agent-invocation-packet.md`)).toContain('- `./` (sha256: ');
});
