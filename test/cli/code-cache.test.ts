import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { CodeCache } from '../../src/cli/code-cache.js';
import { writeTree } from '../support/trees.js';

function copyOfDist() {
  const folder = writeTree({});
  cpSync('dist', folder, { recursive: true });
  return folder;
}

const helpOf = (folder) =>
  spawnSync(process.execPath, [join(folder, 'ccpelint.cjs'), '--help'], { encoding: 'utf8' })
    .stdout;

test('V8 takes the bytecode that the build stored', () => {
  const cache = new CodeCache(resolve('dist'));
  cache.loadCommandLine();
  expect(cache.wasUsed()).toBe(true);
});

test('an edit that keeps the length of a bundle takes effect', () => {
  const folder = copyOfDist();
  const file = join(folder, 'cli.cjs');
  writeFileSync(file, readFileSync(file, 'utf8').replace('Show errors only', 'Show ERRORS only'));
  expect(helpOf(folder)).toContain('Show ERRORS only');
});

test('a cache that was cut short is passed over', () => {
  const folder = copyOfDist();
  const caches = readdirSync(folder).filter((name) => name.endsWith('.cache'));
  expect(caches).not.toEqual([]);
  for (const file of caches.map((name) => join(folder, name))) {
    const bytes = readFileSync(file);
    writeFileSync(file, bytes.subarray(0, bytes.length / 2));
  }
  expect(helpOf(folder)).toContain('Show errors only');
});
