import { describe, expect, test } from 'vitest';
import { lint } from '../../../src/index.js';
import { lineOf } from '../../support/lints.js';
import { sampleProject } from '../../support/trees.js';

describe('a missing fact points at the line that came nearest', () => {
  test.each([
    [
      { fields: { thread_id: 'subagent-1' } },
      '- thread_id: subagent-1',
      'could not be read as an id',
    ],
    [
      { output: { simulation_only: '<fill in>' } },
      '- simulation_only: <fill in>',
      'only the placeholder',
    ],
    [
      {
        fields: { invocation_mode: null },
        files: { 'run-notes.md': 'Sent at ten.\n\nThe mode was the usual one.\n' },
      },
      'The mode was the usual one.',
      'could not be read as a mode',
    ],
    [
      {
        output: { simulation_only: null },
        files: { 'run-notes.md': '<!-- simulation_only: false -->\nSent.\n' },
      },
      '<!-- simulation_only: false -->',
      'a comment gives no fact',
    ],
  ])('%j', (example, line, words) => {
    const files = sampleProject(example);
    const finding = lint({ files }).findings.find(({ severity }) => severity === 'error');
    expect([lineOf(files, finding), finding.message]).toEqual([
      line,
      expect.stringContaining(words),
    ]);
  });
});
