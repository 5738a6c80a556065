// This reads a run's results as one state of git has them, so that two states can be compared.
import { basename, child } from '../common/paths.js';
import { placeAt } from '../common/places.js';
import { splitLines } from '../common/text.js';
import { likenessOf } from '../evidence/copies/likeness.js';
import { sketchOf, wordingOf } from '../evidence/copies/phrases.js';
import {
  linesOfDocument,
  linesOfOutput,
  linesOfSkillRecord,
} from '../evidence/history/result-lines.js';
import { isWithdrawnRolePlay } from '../evidence/other-files/other-files.js';
import type { ReadOutput } from '../evidence/output/output.js';
import type { Admission, ResultLines, ResultState, ResultText } from '../model/history.js';
import type { Place } from '../model/place.js';
import type { Run } from '../model/run.js';
import { RESULT_ROLES } from '../model/vocabulary.js';
import { roleOfFile } from '../queries/file-names.js';
import { isOperatorWork } from '../queries/run-kinds.js';
import { statementWith } from '../queries/statements.js';
import { operatorAsCarrier } from '../rules/shared/operator-as-carrier.js';
import { isMarkedAsRun } from '../workspace/other-files.js';
import { readTextIfAny } from '../workspace/read-text.js';
import { otherResultsOf } from '../workspace/receipts/results.js';
import type { FileSource } from '../workspace/source.js';
import type { ProjectReader } from './project-reader.js';

const NO_LINES: ResultLines = {
  lines: [],
  asides: [],
  judgments: [],
  metadata: [],
  isClosed: true,
};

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
  if (!isMarkedAsRun(source, path)) return undefined;
  const run = reader.readRunAnew(path, source);
  const { output, skill, report, plan } = run;
  const textOf = (place: Place, lines: ResultLines, body: string[] = []): ResultText => ({
    ...lines,
    place,
    body,
    isLong: () => sketchOf(body) !== undefined,
    shareWith(other) {
      const sent = reader.wordingsSentIn(run);
      return likenessOf({ own: wordingOf(body), sent }, { own: wordingOf(other.body), sent }).share;
    },
  });
  const ofOutput = (each: ReadOutput): ResultText =>
    textOf(
      each.reply.place,
      linesOfOutput(each),
      each.body.map(({ text }) => text),
    );

  const results: ResultState['results'] = new Map();
  for (const { place } of run.unreadable) {
    const role = RESULT_ROLES.find((each) => each === roleOfFile(basename(place.file)));
    if (role) results.set(role, textOf(place, NO_LINES));
  }
  if (output) results.set('output', ofOutput(output));
  if (skill) {
    const text = readTextIfAny(source, skill.file) ?? '';
    const lines = linesOfSkillRecord(skill, text);
    const written = splitLines(text);
    const body = lines.lines.map(({ place }) => written[place.line - 1] ?? '');
    results.set('skill', textOf(skill.start, lines, body));
  }
  if (report)
    results.set('report', textOf(report.start, linesOfDocument(report.start.file, report.text)));
  if (plan) results.set('plan', textOf(plan.start, linesOfDocument(plan.start.file, plan.text)));
  for (const name of otherResultsOf(run)) {
    const file = child(path, name);
    results.set(
      name,
      textOf(placeAt(file), linesOfDocument(file, readTextIfAny(source, file) ?? '')),
    );
  }

  const admission = admissionOf(run);
  const rolePlays = run.setAside.filter(
    (each) => admission ?? isWithdrawnRolePlay(each, run.records),
  );
  return {
    participantId: run.participantId,
    runId: run.runId,
    anchor: run.anchor,
    results,
    admission,
    withdrawn: rolePlays.map(ofOutput),
  };
}
