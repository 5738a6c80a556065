import { expect, test } from 'vitest';
import { CHAINS, DRAFT, linkOf, writeChain } from '../../../bench/chains.js';
import { gate } from '../../../src/index.js';
import { writeTree } from '../../support/trees.js';

const LENGTH = 10_000;

function gateOn(chain, files = {}) {
  const cwd = writeTree(files, writeChain(writeTree({}), chain, LENGTH));
  const { passed, runs } = gate([], { cwd, stage: 'one', transcripts: false });
  const counts = {};
  for (const { freshness } of runs) counts[freshness] = (counts[freshness] ?? 0) + 1;
  return { passed, counts, last: runs.find(({ path }) => path === linkOf(chain, LENGTH - 1)) };
}

test('an edit under the first of 10,000 runs makes the last stale, and is named there', () => {
  expect(gateOn(CHAINS.results, { [DRAFT]: '# Another outline\n' })).toMatchObject({
    passed: false,
    counts: { stale: LENGTH },
    last: { staleBecause: [{ kind: 'changed', path: DRAFT, takenBy: linkOf(CHAINS.results, 0) }] },
  });
});

test('the last of 10,000 rounds passes for them all', () => {
  expect(gateOn(CHAINS.rounds)).toMatchObject({
    passed: true,
    counts: { superseded: LENGTH - 1, current: 1 },
    last: { accepted: true },
  });
});

test('after 10,000 skills have rewritten one file, the last speaks for it', () => {
  expect(gateOn(CHAINS.rewrites)).toMatchObject({
    counts: { stale: LENGTH - 1, current: 1 },
    last: { accepted: true },
  });
});
