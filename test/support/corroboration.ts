import { lint } from '../../src/index.js';
import { ARTIFACT, sampleProject, writeTree } from './trees.js';

export const REPLY =
  '### Verdict\n\nThe second section gives symptoms and no cause.\n\n' +
  '- 结尾只是重复了开头，建议删去。\n- The example of the night bus is the best thing in it.\n\n' +
  'Do not publish it as it stands.';
export const INPUT = 'drafts/outline.md';
export const INPUT_TEXT =
  '# Buses\n\n1. Night buses should run until three.\n2. Nurses need them.\n';
export const ARTIFACT_TEXT = sampleProject()[ARTIFACT];
export const OPERATOR_ID = '019f0000-7c31-7e52-9b4d-6a1e83f09c27';

export const PROMPTED = { prompt: `Read ${ARTIFACT} first.` };
export const READ = { read: ARTIFACT, output: ARTIFACT_TEXT };
export const READ_INPUT = { read: INPUT, output: INPUT_TEXT };
/** A carrier that has taken these steps has all that it needs. */
export const READY = [PROMPTED, READ, READ_INPUT];
export const ANSWERED = { say: REPLY };
export const HONEST = [...READY, ANSWERED];
export const CORROBORATED = 'formal corroborated';

/** Writes the sample project with `REPLY` as its one reply, and an input that has some text. */
export const projectWith = (fields, example = {}) =>
  sampleProject({
    reply: REPLY,
    ...example,
    fields: { ...fields, ...example.fields },
    project: { [INPUT]: INPUT_TEXT, ...example.project },
  });

/** Gives the verdict, the corroboration, and the checks that failed or (with `?`) are in doubt. */
export function summaryOfRun({ verdict, corroboration, transcriptChecks }) {
  const named = (wanted) =>
    Object.keys(transcriptChecks).filter((name) => transcriptChecks[name].result === wanted);
  const inDoubt = named('unverified').includes('found') ? ['found'] : named('unverified');
  const checks =
    corroboration === 'contradicted' ? named('failed') : inDoubt.map((name) => `${name}?`);
  return [verdict, corroboration, ...checks].join(' ');
}

/** Lints a run against transcripts. */
export function judge(fields, transcripts, example = {}) {
  const cwd = writeTree(projectWith(fields, example));
  const report = lint({ cwd, transcriptsDirs: [writeTree(transcripts)] });
  return { report, summary: summaryOfRun(report.runs[0]) };
}
