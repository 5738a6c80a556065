import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { lint } from '../src/index.js';
import {
  ARTIFACT,
  BIN,
  OUTPUT,
  PACKET,
  REGISTRY,
  RUN,
  cli,
  edited,
  notepad,
  onWindows,
  read,
  readTree,
  ruleIds,
  sampleProject,
  sampleRun,
  utf16,
  writeTree,
} from './support/trees.js';

const SIMULATED = { output: { simulation_only: 'true' } };
const STALE = { packet: { execution_status: 'sent' } };
const project = (example) => writeTree(sampleProject(example));
const manyRuns = (amount, example) =>
  writeTree(
    Object.assign(
      sampleProject(),
      ...Array.from({ length: amount }, (_, index) => sampleRun({ ...example, name: `n${index}` })),
    ),
  );

describe('lint', () => {
  test("the README shows the example's real output", () => {
    const { status, stdout } = cli('example');
    expect(status).toBe(1);
    for (const readme of ['README.md', 'README.zh-CN.md'])
      expect(readFileSync(readme, 'utf8')).toContain(stdout);
  });

  test('exits 0, 1 or 2, and writes nothing', () => {
    const root = project(STALE);
    const before = readTree(root);
    expect(
      [
        [],
        ['--max-warnings', '1'],
        ['--max-warnings', '0'],
        ['drafts'],
        ['drafts', '--allow-empty'],
      ].map((args) => cli(root, args).status),
    ).toEqual([0, 0, 1, 2, 0]);
    expect(readTree(root)).toEqual(before);
  });

  test('the underline is aligned under Chinese text', () => {
    const { stdout } = cli(
      writeTree(
        edited(OUTPUT, (text) =>
          text.replace('simulation_only: false', '模拟（simulation_only）：是'),
        ),
      ),
    );
    expect(stdout).toMatch(/\| - 模拟（simulation_only）：是\n +\| {28}\^\^\n/);
  });

  test('--quiet shows errors only, and a long report gives each next step once', () => {
    expect(cli(project({ ...SIMULATED, ...STALE }), ['--quiet']).stdout).not.toContain(
      'stale-status',
    );
    const { stdout } = cli(manyRuns(25, SIMULATED));
    expect([stdout.match(/next:/g).length, /25 {2}simulation-flag/.test(stdout)]).toEqual([
      1,
      true,
    ]);
  });

  test('colour is for terminals, and NO_COLOR turns it off', () => {
    const hasColor = (env) => cli('example', [], { env }).stdout.includes('\x1b[');
    expect([{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(hasColor)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('the JSON report fits its schema and equals what the API returns', () => {
    const cwd = 'test/fixtures/projects';
    const report = cli(cwd, ['--format', 'json']).json();
    expect(
      new Ajv({ allowUnionTypes: true }).compile(
        JSON.parse(readFileSync('schemas/report.schema.json', 'utf8')),
      )(report),
    ).toBe(true);
    expect(report).toEqual(lint({ cwd }));
  });

  test.each([
    ['ccpe\\invocations'],
    ['ccpe/invocations/'],
    ['ccpe/*/critic/r?'],
    [REGISTRY],
    [OUTPUT],
    [RUN, PACKET, '.'],
  ])('%s names the run', (...paths) =>
    expect(cli(project(), ['-f', 'json', ...paths]).json().runs).toMatchObject([{ path: RUN }]),
  );

  test.each([
    [['--formt', 'json'], 'Did you mean --format?'],
    [['--format', 'jsno'], 'Did you mean json?'],
    [['--format'], 'needs a value'],
    [['--max-warnings', 'few'], 'whole number'],
    [['ccpe/invocatoins'], 'Did you mean invocations?'],
    [['nothing/*'], 'Nothing matches'],
    [['gaet', RUN], 'Did you mean gate?'],
    [['explain', 'packet-onyl'], 'Did you mean packet-only?'],
    [['--config', 'none.json'], 'none.json does not exist'],
    [['--ccpe-root', 'none'], 'not a folder'],
    [['-o', OUTPUT], 'never written'],
    [['-f', 'json', '-f', 'unix'], 'Only one format'],
  ])('%j is a plain exit 2', (args, message) =>
    expect(cli(project(), args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(new RegExp(`^ccpelint: .*${message.replace('?', '\\?')}.*\n$`)),
    }),
  );

  test('--version and --help', () => {
    expect(cli('.', ['--version']).stdout.trim()).toBe(
      JSON.parse(readFileSync('package.json', 'utf8')).version,
    );
    expect([cli('.', ['--help']).stdout, cli('.', ['help', 'gate']).stdout]).toEqual([
      expect.stringContaining('Examples:'),
      expect.stringContaining('--require'),
    ]);
  });
});

describe('config', () => {
  const withConfig = (config, example, args = []) =>
    cli(project({ ...example, project: { '.ccpelintrc.json': config } }), ['-f', 'json', ...args]);

  test('the example config loads and applies', () => {
    const root = project({ packet: { session_logging: null, task_prompt_authority: null } });
    expect(ruleIds(cli(root, ['-f', 'json']).json())).toEqual(['packet-checklist']);
    expect(
      cli(root, [
        '-f',
        'json',
        '--config',
        resolve('.ccpelintrc.example.json'),
        '--ccpe-root',
        'ccpe-system',
      ]).json().findings,
    ).toEqual([]);
  });

  test.each([
    [{ rules: { 'simulation-flag': 'warn' } }, ['warning']],
    [{ rules: { 'simulation-flag': 'off' } }, []],
    [
      {
        rules: { 'simulation-flag': 'off' },
        overrides: [{ files: 'ccpe\\invocations\\critic', rules: { 'simulation-flag': 'error' } }],
      },
      ['error'],
    ],
  ])('%j changes what is shown and not the verdict', (config, severities) => {
    const { runs, findings } = withConfig(JSON.stringify(config), SIMULATED).json();
    expect([runs[0].verdict, findings.map(({ severity }) => severity)]).toEqual([
      'rejected',
      severities,
    ]);
  });

  test('an ignored run is left out, and still fails a gate and taints a synthesis', () => {
    const root = project({
      ...SIMULATED,
      others: [{ kind: 'synthesis' }],
      project: { '.ccpelintrc.json': '{"ignore":["**/critic"]}' },
    });
    expect([cli(root, ['-f', 'json']).json().runs, cli(root, ['gate', RUN]).status]).toMatchObject([
      [{ verdict: 'rejected', reasons: ['synthesis-sources'] }],
      1,
    ]);
  });

  test.each([notepad, utf16])('may have comments and be saved on Windows (%#)', (save) =>
    expect(
      withConfig(save('{\n// quieter\n"rules": { "stale-status": "off", },\n}'), STALE).json()
        .findings,
    ).toEqual([]),
  );

  test.each([
    ['{"rule":{}}', 'Did you mean rules?'],
    ['{"rules":{"stale-status":"warning"}}', 'Did you mean warn?'],
    ['{"ignore":"x"}', 'must be a list'],
    ['{"ccpeRoot":"C:\\Users"}', 'backslash'],
    ['{“rules”：{}}', 'curly punctuation'],
    ['{"registry":"gone.yaml"}', 'gone.yaml'],
    ['{"schemas":{"packet":"gone.json"}}', 'does not exist'],
  ])('%s is refused', (config, message) =>
    expect(withConfig(config)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    }),
  );

  test("a project's own schema is reported at the field, and leaves the verdict", () => {
    const schema = JSON.stringify({
      $schema: 'https://json-schema.org/draft/2020-12/schema',
      properties: { ticket_id: { pattern: '^T-\\d+$' }, budget: { type: 'integer', maximum: 5 } },
    });
    const own = { '.ccpelintrc.json': '{"schemas":{"packet":["own.json"]}}', 'own.json': schema };
    const files = edited(
      PACKET,
      (text) => text.replace('- stage', '- **Ticket ID**: `X-1`\n- budget: 3\n$&'),
      {
        project: own,
      },
    );
    const { runs, findings } = cli(writeTree(files), ['-f', 'json']).json();
    expect([runs[0].verdict, findings]).toMatchObject([
      'formal',
      [{ ruleId: 'project-schema', line: 7, message: expect.stringContaining('"X-1"') }],
    ]);
  });

  test('a comment silences a warning in its own file, and never an error', () => {
    const comment = '<!-- ccpelint-disable stale-status, simulation-flag -- kept as it was -->\n';
    const fired = (path, text = comment, config) =>
      ruleIds(
        lint({
          files: edited(path, (old) => `${old}\n${text}`, { ...SIMULATED, ...STALE }),
          config,
        }),
      );
    expect(fired(PACKET)).toEqual(['simulation-flag']);
    expect(fired(PACKET, `\`\`\`\n${comment}\`\`\`\n`)).toEqual([
      'simulation-flag',
      'stale-status',
    ]);
    expect(fired(OUTPUT, comment, { rules: { 'simulation-flag': 'warn' } })).toEqual([
      'simulation-flag',
      'stale-status',
    ]);
  });
});

describe('questions', () => {
  const SYNTHESIS = 'ccpe/invocations/main-session/r1';

  test.each([
    [[RUN], 0],
    [[RUN, '--require', 'critic'], 0],
    [[RUN, '--require', 'critic,fact-checker'], 1],
    [[SYNTHESIS], 1],
    [[SYNTHESIS, '--accept', 'synthesis'], 0],
    [[SYNTHESIS, '--accept', 'synthesis', '--require', 'main-session'], 1],
    [['ccpe/invocations/critic'], 1],
    [[RUN, '--accept', 'rejected'], 2],
    [[RUN, 'drafts'], 2],
    [[], 2],
  ])('gate %j exits %i', (args, status) =>
    expect(cli('example', ['gate', ...args]).status).toBe(status),
  );

  test('gate gives the causes', () => {
    expect(cli('example', ['gate', 'ccpe/invocations/critic/r2']).stdout).toMatch(
      /carrier-not-distinct[^]*returned-output\.md:6:14[^]*No: 1 of 1/,
    );
    expect(cli('example', ['gate', RUN, '--require', 'x', '-f', 'json']).json()).toMatchObject({
      passed: false,
      missingParticipants: ['x'],
      runs: [{ accepted: true }],
    });
  });

  test('status has a line for each run, and filters', () => {
    expect(cli('example', ['status']).stdout).toMatch(
      /^critic +r2 +prompt_path_reference +rejected +carrier-not-distinct$/m,
    );
    expect(
      cli('example', [
        'status',
        '--verdict',
        'formal,synthesis',
        '--participant',
        'critic',
        '-f',
        'json',
      ]).json().runs,
    ).toMatchObject([{ path: RUN }]);
  });

  test('checklist derives each status from the rules', () => {
    const statuses = (example) =>
      Object.fromEntries(
        cli(project(example), ['checklist', RUN, '-f', 'json'])
          .json()
          .items.map(({ text, status }) => [text, status]),
      );
    expect(new Set(Object.values(statuses({})))).toEqual(new Set(['passed', 'not-applicable']));
    expect(
      statuses({
        packet: { output_contract: null },
        project: { 'ccpe-system': null },
        registry: ['root: ccpe-system', 'root: Q:\\ccpe-system'],
      }),
    ).toMatchObject({
      'There is an output contract': 'failed',
      'There is a return path': 'passed',
      'A local skill has its record': 'not-applicable',
      'The CCPE root has its Interface.md': 'unchecked',
    });
    expect(cli('example', ['checklist', 'ccpe/invocations/critic/r2'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('FAILED'),
    });
  });

  const PREPARED = {
    packet: { execution_status: 'prepared', thread_id: '', path_readability_evidence: '' },
    files: { 'returned-output.md': null },
  };
  test.each([
    [{}, 'ready'],
    [{ fields: { execution_status: 'blocked', output_contract: null } }, 'not_ready'],
    [{ fields: { participant_id: 'Outline Critic' } }, 'not_ready'],
    [{ fields: { invocation_mode: 'full_prompt_paste' } }, 'not_ready'],
    [{ project: { [ARTIFACT]: null } }, 'blocked_missing_canonical_artifact'],
    [
      { registry: ['root: ccpe-system', 'root: Q:\\x'], project: { [ARTIFACT]: null } },
      'blocked_missing_canonical_artifact',
    ],
  ])('preflight %j', (example, status) => {
    const result = cli(project({ ...PREPARED, ...example }), ['preflight', RUN, '-f', 'json']);
    expect([result.json().status, result.status]).toEqual([status, status === 'ready' ? 0 : 1]);
  });

  test('doctor needs no runs, and says how to map an unreachable root', () => {
    expect(
      cli(
        project({ project: { [PACKET]: null, [OUTPUT]: null, 'ccpe/invocations/.gitkeep': '' } }),
        ['doctor'],
      ).status,
    ).toBe(0);
    expect(cli('test/fixtures/projects/outline-workbench', ['doctor'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('--ccpe-root'),
    });
    expect(cli('example', ['doctor', '--require', 'nobody', '-f', 'json']).json().ok).toBe(false);
    expect(cli(writeTree({}), ['doctor'])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('ccpelint init'),
    });
  });

  test('explain prints the docs page, and rules lists every rule', () => {
    expect(cli('.', ['explain', 'packet-only']).stdout).toBe(read('docs/rules', 'packet-only.md'));
    expect(cli('.', ['rules']).stdout.trim().split('\n')).toHaveLength(
      cli('.', ['rules', '-f', 'json']).json().rules.length,
    );
  });
});

describe.skipIf(onWindows)('the process', () => {
  const shell = (cwd, script) =>
    spawnSync('bash', ['-c', script, process.execPath, BIN], {
      cwd,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
  let root;
  const large = () => (root ??= manyRuns(1000, SIMULATED));

  test('a closed pipe gives no stack trace and keeps the exit code', () =>
    expect(shell(large(), '"$0" "$1" | head -1; exit ${PIPESTATUS[0]}')).toMatchObject({
      status: 1,
      stderr: '',
    }));

  test('a slow reader gets the whole report', () =>
    expect(
      JSON.parse(shell(large(), '"$0" "$1" -f json | (sleep 1; cat)').stdout).findings,
    ).toHaveLength(1000));

  test('few file handles are enough', () =>
    expect(shell(large(), 'ulimit -n 48; "$0" "$1"').stdout).toContain(
      '1001 runs: 1 formal, 1000 rejected. 1000 errors',
    ));

  test('Ctrl-C ends it at once, without a verdict', async () => {
    const child = spawn(process.execPath, [BIN, '-f', 'json'], { cwd: large() });
    await once(child.stdout, 'readable');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  });
});

test('a project large enough for a second thread gets the same report', () => {
  const cwd = writeTree(sampleRun({ ...SIMULATED, name: 'z' }), manyRuns(3100, STALE));
  expect(cli(cwd, ['-f', 'json']).json()).toEqual(lint({ cwd, overlay: { 'unrelated.txt': '' } }));
});
