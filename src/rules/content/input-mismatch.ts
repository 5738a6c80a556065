import { quote } from '../../common/text.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { MAX_QUOTED_PATH } from '../shared/limits.js';

export const inputMismatch: RunRule = {
  id: 'input-mismatch',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  summary:
    'The result says that it read another version of an input, and not the one that it was given.',
  basis: [packetProtocol('13')],
  why:
    'A review of one draft is no evidence about the next. ' +
    'Most often an old result was filed under a new run.',
  remedy: 'Invoke the participant on the right input, or mark the run blocked.',
  examples: [
    {
      title: 'Asked for the second draft, read the first',
      kind: 'skill',
      files: { 'run-notes.md': 'Input: drafts/outline-v2.md\n' },
      fields: { files_read: '- drafts/outline-v1.md' },
      project: { 'drafts/outline-v2.md': '# Outline\n' },
    },
    {
      title: 'It read both',
      passes: true,
      kind: 'skill',
      files: { 'run-notes.md': 'Input: drafts/outline-v2.md\n' },
      fields: { files_read: '- drafts/outline-v1.md\n- drafts/outline-v2.md' },
      project: { 'drafts/outline-v2.md': '# Outline\n' },
    },
  ],
  check({ otherInputRead }) {
    if (!otherInputRead) return undefined;
    const { read, listed } = otherInputRead;
    return {
      place: read.place,
      message:
        `The result says that it read ${quote(read.text, MAX_QUOTED_PATH)}, ` +
        `but the run was given ${quote(listed.text, MAX_QUOTED_PATH)}.`,
      related: [related(listed.place, 'the input')],
    };
  },
};
