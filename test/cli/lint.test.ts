import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { SIMULATED, STALE } from '../support/examples.js';
import {
  OUTPUT,
  PACKET,
  REGISTRY,
  RUN,
  cli,
  edited,
  manyRuns,
  readTree,
  writeProject,
  writeTree,
} from '../support/trees.js';

describe('lint', () => {
  test("the README shows the example's real output", () => {
    const { status, stdout } = cli('example');
    expect(status).toBe(1);
    for (const readme of ['README.md', 'README.zh-CN.md'])
      expect(readFileSync(readme, 'utf8')).toContain(stdout);
  });

  test('exits 0, 1 or 2, and writes nothing', () => {
    const root = writeProject(STALE);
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
    expect(cli(writeProject({ ...SIMULATED, ...STALE }), ['--quiet']).stdout).not.toContain(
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
    expect(cli(writeProject(), ['-f', 'json', ...paths]).json().runs).toMatchObject([
      { path: RUN },
    ]),
  );

  test.each([
    [['--formt', 'json'], 'Did you mean --format?'],
    [['--format', 'jsno'], 'Did you mean json?'],
    [['--format'], 'argument missing'],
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
    expect(cli(writeProject(), args)).toMatchObject({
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
