// This file turns what a witness saw into the four checks of a transcript.
import { placeAt } from '../common/places.js';
import { count } from '../common/text.js';
import type {
  Corroboration,
  CorroborationStatus,
  TranscriptCheck,
} from '../model/corroboration.js';
import type { Place } from '../model/place.js';
import type { ReplyLine } from '../model/record.js';
import type { Doubt, RunWithOutput, Sighting, Witness } from './witness.js';

/** A witness has followed a whole transcript, which begins at `start`. */
export interface Testimony {
  witness: Witness;
  start: Sighting;
}

/** These lines did not come from the carrier. `words` names them in a message. */
interface ForeignLines {
  words: string;
  place: Place;
}

const passed = (reason: string, { file, line }: Sighting): TranscriptCheck => ({
  result: 'passed',
  reason,
  file,
  line,
});
const doubted = ({ reason, file, line }: Doubt): TranscriptCheck => ({
  result: 'unverified',
  reason: `The transcript ${reason}.`,
  file,
  line,
});

/** Only a transcript that was fully understood can contradict a run. */
const failed = (reason: string, at: Sighting, doubt: Doubt | undefined): TranscriptCheck =>
  doubt ? doubted(doubt) : { result: 'failed', reason, file: at.file, line: at.line };

const doubtIf = (applies: boolean, at: Sighting, reason: string): Doubt | undefined =>
  applies ? { ...at, reason } : undefined;

/** Leaves every check unverified for one reason, unless `found` gives the first check a result. */
export function unverified(
  reason: string,
  found: TranscriptCheck = { result: 'unverified', reason },
): Corroboration {
  const rest: TranscriptCheck = { result: 'unverified', reason };
  return {
    status: found.result === 'failed' ? 'contradicted' : 'unverified',
    checks: { found, separate: rest, gotArtifact: rest, producedContent: rest },
  };
}

const placeOfReplyLine = (file: string, { number, text }: ReplyLine): Place =>
  placeAt(file, number, 1, text.length);

function described(
  lines: ReplyLine[],
  file: string,
  document: 'output' | 'report',
): ForeignLines | undefined {
  const [first] = lines;
  const last = lines.at(-1);
  if (!first || !last) return undefined;
  const range =
    lines.length === 1
      ? `Line ${first.number}`
      : `${count(lines.length, 'line')} from line ${first.number} to ${last.number}`;
  return { words: `${range} of the ${document}`, place: placeOfReplyLine(file, first) };
}

function foreignLinesOf(
  { run, output }: RunWithOutput,
  witness: Witness,
): ForeignLines | undefined {
  const inOutput = described(witness.output.foreignLines(), output.file, 'output');
  if (inOutput) return inOutput;
  if (!witness.wroteReport || !witness.report || !run.report) return undefined;
  return described(witness.report.foreignLines(), run.report.start.file, 'report');
}

function contentCheck(
  subject: RunWithOutput,
  { witness, start }: Testimony,
  unfinished: Doubt | undefined,
): { check: TranscriptCheck; place?: Place } {
  const { file, reply, text } = subject.output;
  const { produced } = witness;
  const doubt =
    unfinished ??
    witness.doubts.content ??
    doubtIf(witness.output.gaveUp, start, 'is too large to search in full');
  if (!produced) {
    const reason = 'The carrier neither wrote nor said any of the participant content.';
    return { check: failed(reason, start, doubt), place: reply.place };
  }
  const foreign = foreignLinesOf(subject, witness);
  if (foreign) {
    const reason = `${foreign.words} did not come from the carrier; the rest did.`;
    return { check: failed(reason, produced, doubt), place: foreign.place };
  }
  const before = witness.output.omissionIn(text);
  if (before) {
    const line = `line ${before.number} of the output`;
    const reason = `Part of what the carrier wrote is left out after ${line}.`;
    return { check: failed(reason, produced, doubt), place: placeOfReplyLine(file, before) };
  }
  return { check: passed('It wrote or said all of the participant content.', produced) };
}

function separationCheck(
  { wrotePacket, isSubagent, doubts }: Witness,
  own: Sighting,
  general: Doubt | undefined,
): TranscriptCheck {
  if (wrotePacket) {
    const reason =
      "The carrier wrote this run's packet, so it is the operator and not a separate participant.";
    return failed(reason, wrotePacket, general);
  }
  const doubt = isSubagent ? undefined : (general ?? doubts.packet);
  return doubt ? doubted(doubt) : passed('It did not write the packet.', own);
}

function artifactCheck(
  { run }: RunWithOutput,
  { witness, start }: Testimony,
  unfinished: Doubt | undefined,
): TranscriptCheck {
  const { gotArtifact, failedRead, doubts } = witness;
  if (gotArtifact) return passed(gotArtifact.how, gotArtifact);
  const isNative = run.mode === 'native_agent_id';
  const doubt =
    unfinished ??
    doubts.artifact ??
    doubtIf(isNative, start, 'does not hold the definition that a platform gives its native agent');
  const reason = failedRead
    ? "The carrier's read of the artifact failed, and it never got the text."
    : 'The carrier never read the artifact, and it was not pasted.';
  return failed(reason, failedRead ?? start, doubt);
}

function withoutOwnId({ witness: { other, doubts }, start }: Testimony): Corroboration {
  const doubt = doubts.all ?? doubtIf(!other, start, 'names no id');
  return unverified(
    "The transcript is not shown to be the carrier's.",
    failed("The transcript filed under the carrier's id holds another id.", other ?? start, doubt),
  );
}

function statusOf(checks: TranscriptCheck[]): CorroborationStatus {
  if (checks.some(({ result }) => result === 'failed')) return 'contradicted';
  return checks.some(({ result }) => result === 'unverified') ? 'unverified' : 'corroborated';
}

export function conclude(
  subject: RunWithOutput,
  testimony: Testimony,
  lacksSubagent: boolean,
): Corroboration {
  const { witness, start } = testimony;
  const { own } = witness;
  if (!own) return withoutOwnId(testimony);
  const general =
    witness.doubts.all ??
    doubtIf(lacksSubagent, start, "is the parent's, and that of a subagent is gone");
  const unfinished =
    general ?? doubtIf(!witness.isFinished, start, 'is cut off or still being written');

  const content = contentCheck(subject, testimony, unfinished);
  const checks = {
    found: passed("The transcript is here and holds the run's carrier id.", own),
    separate: separationCheck(witness, own, general),
    gotArtifact: artifactCheck(subject, testimony, unfinished),
    producedContent: content.check,
  };
  const inOrder = Object.values(checks);
  const firstFailed = inOrder.find(({ result }) => result === 'failed');
  const place = firstFailed === content.check ? content.place : undefined;
  return { status: statusOf(inOrder), checks, place };
}
