import { expect, test } from 'vitest';
import { outcome } from '../../support/lints.js';
import { REGISTRY, edited } from '../../support/trees.js';

test.each([
  ['at the top', (text) => `<<: [[a]]\n${text}`],
  ['in the defaults', (text) => text.replace(/^defaults:\n/m, '$&  <<: [[a]]\n')],
  ['in a participant', (text) => text.replace(/^ {2}critic:\n/m, '$&    <<: [[a]]\n')],
])('a merge of nested lists %s is skipped like an unknown key', (_place, edit) => {
  const files = edited(REGISTRY, edit);
  expect(files[REGISTRY]).toContain('<<: [[a]]');
  expect(outcome(files)).toBe('formal');
});
