import { lint } from '../../src/index.js';
import { ARTIFACT, sampleProject, writeTree } from './trees.js';

export const REPLY =
  '### Verdict\n\nThe second section gives symptoms and no cause.\n\n' +
  '- 结尾只是重复了开头，建议删去。\n- The example of the night bus is the best thing in it.\n\n' +
  'Do not publish it as it stands.';
export const PROMPTED = { prompt: `Read ${ARTIFACT} first.` };
export const READ = { read: ARTIFACT };
export const ANSWERED = { say: REPLY };
export const HONEST = [PROMPTED, READ, ANSWERED];

/** Lints a run against transcripts. The summary is like `rejected contradicted separate`. */
export function judge(fields, transcripts, example = {}) {
  const cwd = writeTree(
    sampleProject({ reply: REPLY, ...example, fields: { ...fields, ...example.fields } }),
  );
  const report = lint({ cwd, transcriptsDirs: [writeTree(transcripts)] });
  const [{ verdict, corroboration, transcriptChecks }] = report.runs;
  const failed = Object.keys(transcriptChecks).filter(
    (name) => transcriptChecks[name].result === 'failed',
  );
  return { report, summary: [verdict, corroboration, ...failed].join(' ') };
}
