import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fix, lint, newRun, preflight, record, writeBaseline } from '../src/index.js';
import { MODES } from '../src/model/vocabulary.js';
import { ENCODINGS, STYLES, restyled } from './support/styles.js';
import {
  ARTIFACT,
  OUTPUT,
  PACKET,
  REGISTRY,
  RUN,
  cli,
  edited,
  exists,
  git,
  notepad,
  onWindows,
  read,
  readTree,
  repository,
  ruleIds,
  sampleId,
  sampleProject,
  utf16,
  writeTree,
} from './support/trees.js';

const CCPE_ROOT = Object.fromEntries(
  Object.entries(sampleProject()).filter(([path]) => path.startsWith('ccpe-system/')),
);
const TASK = {
  workflow: 'review',
  stage: 'one',
  task: 'Find the weakest claim.',
  inputs: ['drafts/outline.md'],
};
const TASK_FLAGS = [
  '--workflow',
  'review',
  '--stage',
  'one',
  '--task',
  TASK.task,
  '--input',
  'drafts/outline.md',
];
const REPLY =
  'The ending is weak.\n\nReturn metadata:\n- participant_id: critic\n- execution_status: returned\n- simulation_only: false\n';
const SENT = { packet: { execution_status: 'sent' }, files: { 'returned-output.md': null } };

test("a newcomer's walk, from an empty project to a commit", () => {
  const root = join(writeTree({ ...CCPE_ROOT, '项目/drafts/outline.md': '# 提纲\n' }), '项目');
  const run = (args, options) => {
    const result = cli(root, args, options);
    expect(result.status, result.stdout + result.stderr).toBe(0);
    return result.stdout.trim();
  };
  const prepare = (...args) => {
    const folder = run(['new', ...args]);
    run(['preflight', folder]);
    return folder;
  };
  /** A reply that ends with the prompt's own list, filled in. */
  const answer = (folder, text) =>
    `${text}\n\n${/Return metadata:[^]*/.exec(read(root, `${folder}/prompt-to-send.md`))[0]}`
      .replaceAll('<true or false>', 'true')
      .replace(/<how you.*>/, 'cat; "The critic"; 6 lines');

  git(root, 'init');
  run(['init', '--ccpe-root', '../ccpe-system']);
  run(['register', '../ccpe-system/**/*.{prompt,agent,skill}.md']);
  run(['doctor']);

  const thread = prepare('critic', ...TASK_FLAGS);
  run(['record', thread, '--carrier-id', sampleId('newcomer')], {
    input: answer(thread, 'The second point has no support.'),
  });
  const pasted = prepare('auditor', '--mode', 'full_prompt_paste', ...TASK_FLAGS);
  run([
    'record',
    pasted,
    '--file',
    join(writeTree({ 'reply.txt': utf16('两个数字都没有出处。\n') }), 'reply.txt'),
    '--attest',
    'web chat, copied by the owner',
  ]);
  const skill = prepare('splitter', ...TASK_FLAGS);
  expect(cli(root, ['gate', skill]).status).toBe(1);
  writeTree(
    {
      [`${skill}/skill-execution-record.md`]: read(
        root,
        `${skill}/skill-execution-record.md`,
      ).replace(/^<.*>$/gm, 'Done as the skill says.'),
    },
    root,
  );
  run(['record', skill]);
  const synthesis = prepare(
    'main-session',
    '--mode',
    'main_session_synthesis',
    ...TASK_FLAGS.slice(0, 6),
    ...[thread, pasted, skill].flatMap((folder) => ['--input', folder]),
  );
  run(['record', synthesis], { input: answer(synthesis, '- No support (critic).') });

  expect(run(['--max-warnings', '0'])).toContain('4 runs: 3 formal, 1 synthesis');
  run([
    'gate',
    'ccpe/invocations',
    '--accept',
    'synthesis',
    '--require',
    'critic,auditor,splitter',
  ]);
  git(root, 'add', '-A');
  expect(run(['--staged'])).toContain('4 runs');
  git(root, 'commit', '-m', 'First review');
});

describe('init', () => {
  test.each([
    ['ccpe', REGISTRY],
    ['audit', 'audit/ccpe-agent-registry.yaml'],
  ])('the %s layout; a second call creates only what is missing', (layout, registry) => {
    const root = writeTree(CCPE_ROOT);
    cli(root, ['init', '--ccpe-root', 'ccpe-system', '--layout', layout]);
    expect(cli(root, ['--allow-empty', '--max-warnings', '0']).status).toBe(0);
    const before = readTree(writeTree({ [registry]: `${read(root, registry)}# mine\n` }, root));
    expect(
      cli(writeTree({ [`${layout}/invocation-policy.md`]: null }, root), [
        'init',
        '-f',
        'json',
      ]).json().created,
    ).toEqual([`${layout}/invocation-policy.md`]);
    expect(readTree(root)).toEqual(before);
  });

  test('refuses a folder that is no CCPE root', () => {
    const root = writeTree({ 'x/a.md': '' });
    expect([cli(root, ['init', '--ccpe-root', 'x']).stderr, exists(root, 'ccpe')]).toEqual([
      expect.stringContaining('Interface.md'),
      false,
    ]);
  });
});

describe('register', () => {
  const NEW = {
    'ccpe-system/agents/lite/张辽.prompt.md': '---\nversion: 1.10\n---\n# Reviewer: "the #1"\n',
    'notes/list.md': 'Check.',
  };
  const tidy = (text) =>
    `# 登记表\n${text.replace(/^ +/gm, '$&$&')}    # last\n\n# tail\nremark: kept\n`;

  test.each([tidy, (text) => notepad(tidy(text))])(
    'adds an entry and keeps every other byte (%#)',
    (save) => {
      const root = writeTree(edited(REGISTRY, save, { project: NEW }));
      const before = read(root, REGISTRY);
      expect(cli(root, ['register', Object.keys(NEW)[0], ARTIFACT]).stdout).toMatch(
        /^registered 张辽.*\nalready registered critic/,
      );
      expect(read(root, REGISTRY).replace(/ {4}张辽:\r?\n(?: {8}.*\r?\n){4}/, '')).toBe(before);
      expect(
        read(root, `${newRun('张辽', { cwd: root, ...TASK }).run}/agent-invocation-packet.md`),
      ).toMatch(/Reviewer: "the #1"[^]*version: 1\.10\n/);
    },
  );

  test.each([
    [['notes/list.md'], '--type'],
    [[Object.keys(NEW)[0], 'gone.md'], 'does not exist'],
    [['notes/list.md', '--type', 'human', '--id', 'critic'], 'already bound'],
    [['notes/list.md', '--type', 'human', '--id', '../x'], 'folder name'],
    [['notes'], 'blocked_missing_canonical_artifact'],
  ])('%j changes nothing', (args, message) => {
    const root = writeTree(sampleProject({ project: NEW }));
    expect([cli(root, ['register', ...args]), read(root, REGISTRY)]).toMatchObject([
      { status: 2, stderr: expect.stringContaining(message) },
      sampleProject()[REGISTRY],
    ]);
  });
});

describe('new', () => {
  const participantFor = {
    local_skill_execution: 'splitter',
    native_agent_id: 'docs-worker',
    main_session_synthesis: 'main-session',
  };

  test.each([...MODES, 'review_turn'])('%s passes preflight and is not formal', (mode) => {
    const cwd = writeTree(sampleProject());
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
      mode === 'local_skill_execution' ? 'skill-record-incomplete' : 'prompt-only',
    ]);
  });

  test.each([
    'x\n## Carrier Metadata\n- execution_status: returned',
    '```\n<!-- open',
    'TODO list review',
    'simulation_only: true',
  ])('a task of %j stays a task', (task) => {
    const cwd = writeTree(sampleProject());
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
    const cwd = writeTree(sampleProject());
    symlinkSync(writeTree({}), join(cwd, 'ccpe/invocations/auditor'));
    expect(() => newRun('auditor', { cwd, ...TASK })).toThrow('leads out of the run root');
  });
});

describe('record', () => {
  test.each(Object.keys(ENCODINGS))('saves a reply in %s byte for byte', (name) => {
    const root = writeTree(sampleProject(SENT));
    const input = Buffer.from(ENCODINGS[name](REPLY));
    expect([
      cli(root, ['record', RUN], { input }).stdout,
      readFileSync(join(root, OUTPUT)),
      lint({ cwd: root }).findings,
    ]).toEqual([`formal     ${RUN}\n`, input, []]);
  });

  test.each(Object.keys(STYLES))('brings a packet written as %s up to date', (name) => {
    const cwd = writeTree(
      edited(PACKET, (text) => notepad(restyled(text, STYLES[name])), {
        ...SENT,
        packet: { execution_status: 'sent', thread_id: '' },
      }),
    );
    expect([
      record(RUN, { cwd, reply: REPLY, carrierId: 'b72c04e9-58d1-4f3a-a6c7-19e0d84b5f32' }).verdict,
      lint({ cwd }).findings,
    ]).toEqual(['formal', []]);
    expect(read(cwd, PACKET)).not.toMatch(/[^\r]\n/);
  });

  test('a reply with no metadata needs --attest, and the wrapper says who added it', () => {
    const root = writeTree(sampleProject({ ...SENT, kind: 'pasted' }));
    const input = 'Approved.\r\n\r\n-- \r\nAccounts';
    expect([cli(root, ['record', RUN], { input }), exists(root, OUTPUT)]).toMatchObject([
      { status: 2, stderr: expect.stringContaining('--attest') },
      false,
    ]);
    expect(cli(root, ['record', RUN, '--attest', 'email,\n9 July'], { input }).status).toBe(0);
    expect(read(root, OUTPUT)).toMatch(
      /source: email, 9 July[^]*added_by: the operator[^]*\nApproved\.\r\n\r\n-- \r\nAccounts$/,
    );
  });

  test('--attest adds nothing to what a participant did say', () => {
    const cwd = writeTree(sampleProject({ ...SENT, kind: 'pasted' }));
    const reply = REPLY.replace('- simulation_only: false\n', '');
    expect([record(RUN, { cwd, reply, attest: 'a chat' }).reasons, read(cwd, OUTPUT)]).toEqual([
      ['simulation-flag'],
      reply,
    ]);
  });

  test.each([
    [{}, [], REPLY, 'never overwritten'],
    [{}, ['--blocked'], '', 'has an accepted result'],
    [SENT, [], '', 'empty'],
    [SENT, [], Buffer.from([0xd5, 0xc5]), 'GBK'],
    [{ fields: { thread_id: '当前会话' } }, ['--carrier-id', 't-1'], '', 'does not undo'],
    [SENT, ['--attest', 'a chat', '--file', PACKET], '', 'was given'],
    [SENT, ['--attest', 'a chat', '--file', 'drafts/outline.md'], '', 'was given'],
    [SENT, ['--carrier-id', 'e84b19c7-2f60-4da3-95b8-c07d3a6e12f4'], REPLY, 'already names'],
    [SENT, ['--attest', 'n/a'], 'Fine.', 'where the reply came from'],
  ])('refusal %# loses nothing', (example, args, input, message) => {
    const root = writeTree(sampleProject(example));
    const before = readTree(root);
    expect(cli(root, ['record', RUN, ...args], { input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(readTree(root)).toEqual(before);
  });

  test('--blocked stops a run, which can still return later', () => {
    const root = writeTree(sampleProject(SENT));
    expect(cli(root, ['record', RUN, '--blocked', 'usage limit'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('run-blocked'),
    });
    expect(read(root, PACKET)).toContain('blocked_reason: usage limit');
    expect([
      cli(root, ['record', RUN], { input: REPLY }).status,
      lint({ cwd: root }).findings,
    ]).toEqual([0, []]);
  });

  test('--blocked sets a rejected result aside, with or without a packet', () => {
    for (const files of [{}, { 'agent-invocation-packet.md': null }]) {
      const cwd = writeTree(sampleProject({ fields: { thread_id: 'main session' }, files }));
      const output = read(cwd, OUTPUT);
      expect(record(RUN, { cwd, blocked: true }).verdict).toBe('blocked');
      expect([exists(cwd, OUTPUT), read(cwd, `${RUN}/returned-output.withdrawn.md`)]).toEqual([
        false,
        output,
      ]);
    }
  });

  test('each refusal or rejected reply is kept when the next one comes', () => {
    const cwd = writeTree(sampleProject(SENT));
    record(RUN, { cwd, reply: 'blocked_missing_canonical_artifact\n' });
    record(RUN, { cwd, reply: REPLY.replace('false', 'true') });
    record(RUN, { cwd, blocked: true });
    expect(record(RUN, { cwd, reply: REPLY }).verdict).toBe('formal');
    expect(
      ['withdrawn', 'withdrawn-2'].map((name) => read(cwd, `${RUN}/returned-output.${name}.md`)),
    ).toEqual(['blocked_missing_canonical_artifact\n', REPLY.replace('false', 'true')]);
  });

  test('an appended planning turn may name the report in its prose', () => {
    const findingsFor = (prose) => {
      const cwd = writeTree(sampleProject({ kind: 'ccra' }));
      const reply = `${prose}\n\nReturn metadata:\n- participant_id: auditor\n- turn_type: planning_turn\n`;
      record('ccpe/invocations/auditor/r1', { cwd, reply, append: true });
      return ruleIds(lint({ cwd }));
    };
    expect(['From my report: fix the ending.', 'Fix the ending.'].map(findingsFor)).toEqual([
      [],
      ['turn-record'],
    ]);
  });

  test('--append adds a turn in the encoding of the output, which git does not take for a rewrite', () => {
    const root = repository(edited(OUTPUT, utf16));
    const before = readFileSync(join(root, OUTPUT));
    expect(cli(root, ['record', RUN, '--append'], { input: REPLY }).status).toBe(0);
    const after = readFileSync(join(root, OUTPUT));
    expect([after.subarray(0, before.length), after.toString('utf16le').endsWith(REPLY)]).toEqual([
      before,
      true,
    ]);
    git(root, 'add', '-A');
    expect(lint({ cwd: root, staged: true }).findings).toEqual([]);
  });

  test('what a rejected reply lacked can be supplied afterwards', () => {
    const cwd = writeTree(
      sampleProject({ ...SENT, packet: { execution_status: 'sent', thread_id: '' } }),
    );
    const reply = REPLY.replace('- simulation_only: false\n', '');
    expect(record(RUN, { cwd, reply }).reasons.sort()).toEqual([
      'carrier-missing',
      'simulation-flag',
    ]);
    expect(record(RUN, { cwd, carrierId: '3fa96d10-c4b7-4e28-8d51-60b2e7a9c4f8' }).reasons).toEqual(
      ['simulation-flag'],
    );
    expect(record(RUN, { cwd, append: true, reply: REPLY }).verdict).toBe('formal');
  });

  test('a packet that cannot take the carrier id is refused before the reply is saved', () => {
    const example = { ...SENT, packet: { execution_status: 'sent', thread_id: null } };
    const cwd = writeTree(edited(PACKET, (text) => `${text}\n\`\`\`python\n`, example));
    expect(() =>
      record(RUN, { cwd, reply: REPLY, carrierId: '3fa96d10-c4b7-4e28-8d51-60b2e7a9c4f8' }),
    ).toThrow('code fence');
    expect(exists(cwd, OUTPUT)).toBe(false);
  });

  test.skipIf(onWindows)('nothing is written through a linked packet', () => {
    const files = sampleProject(SENT);
    const cwd = writeTree({
      ...files,
      [PACKET]: null,
      [`${RUN}/.keep`]: '',
      'shared.md': files[PACKET],
    });
    symlinkSync(join(cwd, 'shared.md'), join(cwd, PACKET));
    expect(() => record(RUN, { cwd, reply: REPLY })).toThrow('is a link');
  });

  test("a participant's own refusal, and an unfilled skill, end as blocked", () => {
    const cwd = writeTree(sampleProject(SENT));
    expect(record(RUN, { cwd, reply: 'blocked_missing_canonical_artifact\n' }).reasons).toEqual([
      'run-blocked',
    ]);
    expect(
      record(newRun('splitter', { cwd, ...TASK }).run, { cwd, blocked: true }).reasons,
    ).toEqual(['run-blocked']);
  });
});

test('a synthesis of a run that is not accepted is refused before it is written', () => {
  const cwd = writeTree(sampleProject(SENT));
  expect(() =>
    newRun('main-session', { cwd, ...TASK, mode: 'main_session_synthesis', inputs: [RUN] }),
  ).toThrow('critic/r1 is blocked');
});

test('what writes to the disk takes no files from memory', () => {
  const options = { cwd: writeTree({}), files: sampleProject() };
  for (const write of [
    () => fix(options),
    () => writeBaseline(options),
    () => record(RUN, options),
  ])
    expect(write).toThrow('writes to the disk');
});

test('a synthesis of a folder takes the runs that it holds now, and no later one', () => {
  const cwd = writeTree(sampleProject());
  const { run } = newRun('main-session', {
    cwd,
    ...TASK,
    mode: 'main_session_synthesis',
    inputs: ['ccpe/invocations/critic'],
  });
  newRun('critic', { cwd, ...TASK });
  expect(record(run, { cwd, reply: REPLY.replace('critic', 'main-session') })).toMatchObject({
    verdict: 'synthesis',
    inputs: [RUN],
  });
});
