import { basename } from '../../common/paths.js';
import type { RunRule } from '../rule.js';
import { OWN_CHECK } from '../shared/basis.js';

export const unreadableFile: RunRule = {
  id: 'unreadable-file',
  scope: 'run',
  when: 'always',
  level: 'reject',
  summary:
    'A record or prompt cannot be read or decoded, is past a limit, is broken JSON, ' +
    'or holds merge-conflict markers in its metadata.',
  basis: [OWN_CHECK],
  why:
    'What cannot be read cannot be evidence, ' +
    'and it may be the very file that speaks against the run.',
  remedy:
    'Restore the file as it was written (from version control, ' +
    'or saved again as UTF-8) without changing what it says.',
  examples: [
    { title: 'Notes that were cut off', files: { 'run-metadata.json': '{"run_id": ' } },
    {
      title: 'An unresolved merge',
      output: {
        thread_id:
          '019f41d3-8a27-7c50-b9e6-2d74f0a8c315\n<<<<<<< HEAD\n- stage: one\n=======\n' +
          '- stage: two\n>>>>>>> theirs',
      },
    },
  ],
  check: ({ unreadable }) =>
    unreadable.map(({ place, reason }) => ({
      place,
      message: `${basename(place.file)} ${reason}.`,
    })),
  explainsVerdict: true,
  checklist: { decides: ['run-folder'] },
  preflight: { step: 'folder' },
};
