import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { satisfies } from 'semver';
import { expect, test } from 'vitest';
import { writeTree } from '../support/trees.js';

const OLDEST_NODE_THAT_BUILDS = '20.19.0';
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

test('no locked package warns about its engine on Node 20', () => {
  const packages = Object.entries(readJson('package-lock.json').packages);
  const unfit = packages.filter(
    ([, { engines }]) => engines?.node && !satisfies(OLDEST_NODE_THAT_BUILDS, engines.node),
  );
  expect(unfit.map(([path]) => path)).toEqual([]);
});

test('the built package runs and type-checks with no other package beside it', () => {
  expect(readJson('package.json').dependencies).toBeUndefined();
  const cwd = writeTree({
    'use.mts':
      `import { type Finding, lint } from 'ccpelint';\n` +
      `export const all: Finding[] = lint().findings;\n`,
  });
  const installed = join(cwd, 'node_modules/ccpelint');
  for (const path of ['dist', 'package.json'])
    cpSync(path, join(installed, path), { recursive: true });
  cpSync('example', cwd, { recursive: true });
  writeTree(
    {
      '.ccpelintrc.json': '{ "schemas": { "packet": "own.json" } }',
      'own.json': '{ "required": ["ticket"] }',
    },
    cwd,
  );
  const node = (...args) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });

  expect(node(join(installed, 'dist/ccpelint.cjs'), 'ccpe/*/critic').stdout).toContain(
    'project-schema',
  );
  const imported = "import { lint } from 'ccpelint'; console.log(lint().summary.runs);";
  expect(node('--input-type=module', '-e', imported).stdout).toBe('5\n');
  const tsc = createRequire(import.meta.url).resolve('typescript/lib/tsc.js');
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2023'];
  expect(node(tsc, ...flags, 'use.mts')).toMatchObject({ status: 0, stdout: '' });
});
