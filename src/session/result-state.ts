// This reads a run's results as one state of git has them, so that two states can be compared.
import { basename } from '../common/paths.js';
import { splitLines, withoutSpace } from '../common/text.js';
import { likenessOf } from '../evidence/copies/likeness.js';
import { sketchOf, wordingOf } from '../evidence/copies/phrases.js';
import { isWithdrawnRolePlay } from '../evidence/other-files/other-files.js';
import type { ReadOutput } from '../evidence/output/output.js';
import { FIELDS } from '../model/fields.js';
import type { Admission, ResultState, ResultText } from '../model/history.js';
import type { Place } from '../model/place.js';
import type { RunRecord } from '../model/record.js';
import type { Run } from '../model/run.js';
import { roleOfFile } from '../queries/file-names.js';
import { isOperatorWork } from '../queries/run-kinds.js';
import { isOwn, statementWith } from '../queries/statements.js';
import { operatorAsCarrier } from '../rules/shared/operator-as-carrier.js';
import { marksRun } from '../workspace/project-folders.js';
import { readTextIfAny, unlessUnreadable } from '../workspace/read-text.js';
import type { FileSource } from '../workspace/source.js';
import type { ProjectReader } from './project-reader.js';

const HEADING = /^#+\s/;
/** A table's rule or a fence says nothing, and comes and goes with the fields around it. */
const ONLY_MARKS = /^[-|:=`~\s]*(?:ya?ml|json)?$/;

const textsOf = (lines: readonly { text: string }[]): string[] => lines.map(({ text }) => text);

/** Returns what a skill record says of the work, without the fields that may be mended. */
function workLinesOf(record: RunRecord, text: string): string[] {
  const fieldLines = new Set<number>();
  const workLines = new Set<number>();
  for (const statement of [...record.statements.values()].flat()) {
    const { field, basis, place } = statement;
    if (FIELDS[field].kind === 'section' || FIELDS[field].kind === 'paths')
      workLines.add(place.line);
    else if (basis === 'label' && isOwn(statement)) fieldLines.add(place.line);
  }
  const lines = splitLines(text).filter(
    (line, index) =>
      !ONLY_MARKS.test(line) && (!fieldLines.has(index + 1) || workLines.has(index + 1)),
  );
  // A heading that stood only over fields goes with them.
  return lines.filter(
    (line, index) => !HEADING.test(line) || !HEADING.test(lines[index + 1] ?? ''),
  );
}

function resultTextOf(
  reader: ProjectReader,
  run: Run,
  place: Place,
  lines: string[],
  body = lines,
): ResultText {
  return {
    place,
    content: withoutSpace(lines.join('')),
    body,
    isLong: sketchOf(body) !== undefined,
    shareWith(other) {
      const sent = reader.wordingsSentIn(run);
      return likenessOf({ own: wordingOf(body), sent }, { own: wordingOf(other.body), sent }).share;
    },
  };
}

function admissionOf(run: Run): Admission | undefined {
  const isSimulated =
    run.declaredVerdict === 'simulation' ||
    (statementWith(run, 'simulation_only', 'true') ??
      statementWith(run, 'execution_status', 'simulation_only') ??
      (run.output ?? run.skill)?.labels.opening) !== undefined;
  if (isSimulated) return 'simulation';
  if (isOperatorWork(run)) return 'own-work';
  return operatorAsCarrier(run) && 'role-play';
}

/** Returns nothing where the folder is no run in that source. */
export function resultStateOf(
  reader: ProjectReader,
  path: string,
  source: FileSource,
): ResultState | undefined {
  if (!unlessUnreadable(() => source.list(path))?.some(marksRun)) return undefined;
  const run = reader.readRunAnew(path, source);
  const { output, skill, report, plan } = run;
  const ofOutput = ({ reply, body }: ReadOutput): ResultText =>
    resultTextOf(reader, run, reply.place, textsOf(reply.lines), textsOf(body));

  const results: ResultState['results'] = new Map();
  for (const { place } of run.unreadable) {
    const role = roleOfFile(basename(place.file));
    if (role === 'output' || role === 'skill' || role === 'report' || role === 'plan')
      results.set(role, resultTextOf(reader, run, place, []));
  }
  if (output) results.set('output', ofOutput(output));
  if (skill) {
    const lines = workLinesOf(skill, readTextIfAny(source, skill.file) ?? '');
    results.set('skill', resultTextOf(reader, run, skill.start, lines));
  }
  if (report)
    results.set('report', resultTextOf(reader, run, report.start, splitLines(report.text)));
  if (plan) results.set('plan', resultTextOf(reader, run, plan.start, splitLines(plan.text)));

  const admission = admissionOf(run);
  const rolePlays = run.setAside.filter(
    (each) => admission ?? isWithdrawnRolePlay(each, run.records),
  );
  return {
    identity: `${run.participantId} ${run.runId}`,
    anchor: run.anchor,
    results,
    admission,
    withdrawn: rolePlays.map(ofOutput),
  };
}
