import { expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { TOOLS } from '../support/transcripts.js';
import { ARTIFACT, RUN, sampleProject, writeTree } from '../support/trees.js';

const REPLY = 'The second section gives only symptoms.\n\nDo not publish it as it stands.';
const STEPS = [
  { read: ARTIFACT },
  {
    write: `${RUN}/04_LOCAL_CCRA_REVIEW_REPORT.md`,
    text: '## Findings\n\nThe ending repeats the opening.\n',
  },
  { say: REPLY },
];

test.each(Object.entries(TOOLS))(
  'in %s, a report that the carrier wrote and the run lacks is not compared',
  (_name, { id, fields, write }) => {
    const cwd = writeTree(sampleProject({ reply: REPLY, fields: fields(id) }));
    const [run] = lint({ cwd, transcriptsDirs: [writeTree(write(id, STEPS))] }).runs;
    expect(run.corroboration).toBe('corroborated');
  },
);
