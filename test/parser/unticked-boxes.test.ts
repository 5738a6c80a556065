import { expect, test } from 'vitest';
import { linesOf } from '../../src/parser/markdown/lines.js';
import { childrenOf, outlineOf } from '../../src/parser/markdown/outline.js';

function untickedIn(text) {
  const entries = outlineOf(linesOf(text), (label) => ['mode', 'id'].includes(label));
  return entries
    .flatMap((entry) => (entry.form === 'fence' ? childrenOf(entry) : [entry]))
    .map(({ isUnticked }) => isUnticked);
}

test.each([
  ['- BOX mode: a', 1],
  ['- BOX mode: a | id: b', 2],
  ['1. BOX Launch it, mode: a; id: b', 3],
  ['- BOX mode\n  : a', 1],
  ['```\n- BOX mode: a | id: b\n```', 2],
])('every entry of %j keeps its box', (text, entries) => {
  expect(untickedIn(text.replace('BOX', '[ ]'))).toEqual(Array(entries).fill(true));
  expect(untickedIn(text.replace('BOX', '[x]'))).toEqual(Array(entries).fill(false));
});
