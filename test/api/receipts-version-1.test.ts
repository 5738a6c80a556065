// Receipts and approvals are stored formats, so these files must go on meaning the same.
import { expect, test } from 'vitest';
import { status } from '../../src/index.js';
import { mapValues, readTree, writeTree } from '../support/trees.js';

const FILES = mapValues(readTree('test/fixtures/receipts-version-1'), String);
const REPLY = 'ccpe/invocations/critic/r1/returned-output.md';
const SKILL = 'ccpe/invocations/splitter/s1/skill-execution-record.md';
const AS_WRITTEN = {
  critic: 'formal current approved',
  splitter: 'formal current approved',
  'fact-checker': 'formal current refused',
};

function statesWith(changes = {}) {
  const { runs } = status({ cwd: writeTree({ ...FILES, ...changes }), signers: 'owner.pub' });
  return Object.fromEntries(
    runs.map((run) => [run.participantId, `${run.verdict} ${run.freshness} ${run.approval.state}`]),
  );
}

const edited = (file, from, to) => ({ [file]: FILES[file].replace(from, to) });

test('their digests and signatures hold', () => {
  expect(statesWith()).toEqual(AS_WRITTEN);
});

test('their seals still allow a mend', () => {
  const field = '- simulation_only: false';
  const mended = (file) => edited(file, field, `${field}\n- workflow: review`);
  expect(statesWith({ ...mended(REPLY), ...mended(SKILL) })).toEqual(AS_WRITTEN);
});

test('their seals still catch an edit', () => {
  expect(statesWith(edited(REPLY, '不通过', '通过'))).toEqual({
    ...AS_WRITTEN,
    critic: 'rejected current lapsed',
    'fact-checker': 'formal stale refused',
  });
});

test('a reply still has the digest by which its taker knows it', () => {
  expect(statesWith({ 'ccpe/invocations/critic/r1/ccpelint-receipt.json': null })).toMatchObject({
    'fact-checker': 'formal current refused',
  });
});
