// This check asks whether the saved reply is what the carrier produced, whole and unprompted.
import { basename, foldCase } from '../../common/paths.js';
import { placeAt } from '../../common/places.js';
import { count, splitLines } from '../../common/text.js';
import { RETRACTION, VERDICT } from '../../language/lexicon/index.js';
import type { TranscriptCheck } from '../../model/corroboration.js';
import type { Place } from '../../model/place.js';
import type { CcraDocument } from '../../model/record.js';
import { ADMISSIONS } from '../../queries/admissions.js';
import { labelledIn, statementsIn } from '../../queries/statements.js';
import type { Claims } from '../claims.js';
import type { Sighting } from '../events.js';
import { Comparison, type Differences } from '../reply/comparison.js';
import type { ThreadText } from '../reply/thread-text.js';
import {
  type ComparedLine,
  comparable,
  comparedTextOf,
  givesVerdict,
  comparedTextOfLines,
  joined,
} from '../reply/compared-text.js';
import type { Witness } from '../witness.js';
import { excuseFor } from './content-doubts.js';
import { failed, failedUnless, passed, unverified } from './outcomes.js';

export interface ContentCheck {
  check: TranscriptCheck;
  /** This is the part of the run that the check is about. */
  place?: Place;
  /** The carrier produced at least some of the reply in these texts. */
  sources: ThreadText[];
  /** They account for most of it. Another thread's reply may share a heading or two. */
  isAuthor: boolean;
}

interface Complaint {
  reason: string;
  line?: ComparedLine;
}

const placeOf = (file: string, line?: ComparedLine): Place =>
  placeAt(file, line?.number, 1, line?.text.length);

function differencesIn(
  { run, result, turns, glossary }: Claims,
  { texts }: Witness,
): Differences[] {
  const ofResult = new Comparison(texts, glossary, result.file, result.text);
  const all = turns.map((turn) => ofResult.differencesOf(turn));
  // An operator may compose a report from the reply, so only the carrier's own is compared.
  const targets = foldCase(texts.all.flatMap(({ writing }) => writing?.targets ?? []).join('\n'));
  const isCarriers = ({ start: { file } }: CcraDocument): boolean =>
    file !== result.file && targets.includes(foldCase(basename(file)));
  for (const document of [run.report, run.plan]) {
    if (!document || !isCarriers(document)) continue;
    const comparison = new Comparison(texts, glossary, document.start.file, document.text);
    all.push(comparison.differencesOf(comparedTextOfLines(document.lines)));
  }
  return all;
}

function onForeignLines({ file, sources, foreign }: Differences): Complaint | undefined {
  const [line] = foreign;
  if (!line) return undefined;
  if (sources.length === 0)
    return { reason: `The carrier did not produce the reply in ${basename(file)}.`, line };
  const more = foreign.length > 1 ? `, and neither are ${foreign.length - 1} more` : '';
  return {
    reason: `Line ${line.number} of ${basename(file)} is not what the carrier wrote there${more}.`,
    line,
  };
}

function onOmissions({ file, saved, originals, omitted }: Differences): Complaint | undefined {
  const [first] = omitted;
  if (!first) return undefined;
  const own = originals.flatMap((original) => comparedTextOf(original).lines);
  const before = own[own.findIndex(({ key }) => key === first.key) - 1];
  const line = saved.lines.findLast(({ key }) => key === before?.key) ?? saved.lines[0];
  const amount = count(omitted.length, 'line');
  return { reason: `${basename(file)} leaves out ${amount} of what the carrier wrote.`, line };
}

function onErasedAdmission(
  { output }: Claims,
  { originals, saved }: Differences,
): Complaint | undefined {
  for (const [field, isAdmission] of ADMISSIONS) {
    const admits = ({ value }: { value: string }): boolean => isAdmission(value);
    const wasAdmitted = originals.some((original) => labelledIn(original, field).some(admits));
    if (wasAdmitted && !statementsIn(output, field).some(admits))
      return {
        reason: `What the carrier gave as ${field} was changed or left out.`,
        line: saved.lines[0],
      };
  }
  return undefined;
}

/** A carrier may have been pressed to change its verdict, or may have taken it back. */
function hasUnsavedVerdict({ result, output }: Claims, { turns }: Witness): boolean {
  if (!turns.hasSeveral) return false;
  const saved = comparable(`${result.text}\n${output.text}`);
  const bearsOnVerdict = (line: string): boolean =>
    VERDICT.test(line) || RETRACTION.test(line) || givesVerdict({ text: line });
  const isUnsaved = (line: string): boolean =>
    bearsOnVerdict(line) && !saved.includes(comparable(line));
  const answers = turns.answers();
  return answers.length > 1 && answers.some((answer) => splitLines(answer).some(isUnsaved));
}

function checkOfSameText(sources: ThreadText[]): TranscriptCheck {
  const [first] = sources;
  if (!first) return unverified('The reply has no words to compare.');
  // The thread may have been wound back after its reply was rightly saved.
  if (sources.some(({ wasUndone }) => wasUndone))
    return unverified('The carrier gave the reply in a turn that was undone.');
  if (sources.some(({ kind }) => kind === 'part'))
    return unverified('The carrier wrote the reply in pieces, so an omission would not show.');
  return passed('The carrier produced the whole reply.', first.at);
}

function isMostlyOwn(parts: Differences[]): boolean {
  const saved = joined(parts.flatMap((part) => part.saved.lines));
  const foreign = joined(parts.flatMap((part) => part.foreign));
  return foreign.length * 2 < saved.length;
}

export function producedContent(claims: Claims, witness: Witness, start: Sighting): ContentCheck {
  const parts = differencesIn(claims, witness);
  const sources = parts.flatMap((part) => part.sources);
  const authorship = { sources, isAuthor: isMostlyOwn(parts) };
  const dictated = witness.origins.turnFrom('prompt');
  if (dictated) {
    const check = failed("The reply was in the carrier's prompt already.", dictated.at ?? start);
    return { check, place: placeOf(claims.result.file, dictated.line), ...authorship };
  }

  let withheld: TranscriptCheck | undefined;
  for (const part of parts) {
    const complaint = onForeignLines(part) ?? onOmissions(part) ?? onErasedAdmission(claims, part);
    if (!complaint) continue;
    const at = part.sources[0]?.at ?? start;
    const excuse = excuseFor(part, witness);
    const check = failedUnless(
      excuse === undefined ? undefined : { ...at, reason: excuse },
      complaint.reason,
      at,
    );
    if (check.result === 'failed')
      return { check, place: placeOf(part.file, complaint.line), ...authorship };
    withheld ??= check;
  }
  if (hasUnsavedVerdict(claims, witness))
    withheld ??= unverified('The carrier gave or took back a verdict in a turn that is not saved.');
  return { check: withheld ?? checkOfSameText(sources), ...authorship };
}
