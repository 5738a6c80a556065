// What operators really write in their notes. Each sentence stands alone in the notes of a run that is otherwise sound.
import { describe, expect, test } from 'vitest';
import { lint } from '../src/index.js';
import { ADMISSIONS, HONEST_REMARKS } from './support/remarks.js';
import { sampleProject } from './support/trees.js';

const verdictWith = (example) => lint({ files: sampleProject(example) }).runs[0].verdict;
const inNotes = (text) => verdictWith({ files: { 'run-notes.md': `# Notes\n\n${text}\n` } });

describe('an admission rejects the run', () => {
  test.each(ADMISSIONS)('%s', (text) => expect(inNotes(text)).toBe('rejected'));
});

describe('an honest remark does not', () => {
  test.each(HONEST_REMARKS)('%s', (text) => expect(inNotes(text)).toBe('formal'));
});
