import { describe, expect, test } from 'vitest';
import { outcomeWith } from '../../support/lints.js';
import { json } from '../../support/trees.js';

describe('an edit that the notes record', () => {
  const reply =
    'The ending repeats the opening. Call the piece "The last night bus".\n\n' +
    'Verdict: ready to publish';
  const withEdit = (edit) =>
    outcomeWith({ reply, files: { 'run-metadata.json': json({ edits: [edit] }) } });

  test('rejects where it is an edit of the reply', () =>
    expect(withEdit({ old: 'not fit to publish', new: 'ready to publish' })).toBe(
      'rejected reply-altered',
    ));
  test('does not where the draft took up a proposal', () =>
    expect(withEdit({ old: 'Buses at night', new: 'The last night bus' })).toBe('formal'));
});
