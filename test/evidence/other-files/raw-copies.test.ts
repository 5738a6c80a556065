import { describe, expect, test } from 'vitest';
import { outcomeWith } from '../../support/lints.js';
import { json } from '../../support/trees.js';

describe('a raw copy of the reply', () => {
  const [FIRST, SECOND, THIRD] = [
    'The second section names a cause and gives only symptoms.',
    'The survey has no source, and the piece cannot run without one.',
    'The third section repeats the first.',
  ];
  const replyOf = (sentences, verdict) =>
    `## Findings\n\n${sentences.join('\n')}\n\n## Verdict\n\n${verdict}`;
  const raw = replyOf([FIRST, SECOND, THIRD], 'Reject.');
  const savedAs = (reply) =>
    outcomeWith({ reply, files: { 'wait-result.json': json({ final_message: raw }) } });

  test('shows a finding that was cut, and a short verdict that was changed', () => {
    expect(savedAs(raw)).toBe('formal');
    expect(savedAs(replyOf([FIRST, THIRD], 'Reject.'))).toBe('rejected reply-altered');
    expect(savedAs(replyOf([FIRST, SECOND, THIRD], 'Pass.'))).toBe('rejected reply-altered');
  });

  test.each([
    'User: Please go on from where you stopped.\nAssistant:',
    '[10:04] The stream was resumed after a pause.',
  ])('may have more between two messages: %s', (between) =>
    expect(
      outcomeWith({
        reply: `${FIRST}\n${THIRD}`,
        files: { 'export.txt': `${FIRST}\n${between}\n${THIRD}\n` },
      }),
    ).toBe('formal'),
  );
});
