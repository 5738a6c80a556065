import { placeAt } from '../common/places.js';
import { count } from '../common/text.js';
import {
  type Corroboration,
  type RunToCorroborate,
  TRANSCRIPT_CHECKS,
  type TranscriptCheck,
} from '../model/corroboration.js';
import type { Place } from '../model/place.js';
import type { ReplyLine } from '../model/record.js';
import { isAgentPath } from '../queries/carrier-ids.js';
import { isThreadCarrier } from '../queries/run-kinds.js';
import type { Library } from './library.js';
import { type Doubt, type Sighting, Witness } from './witness.js';

const passed = (reason: string, at?: Sighting): TranscriptCheck => ({
  result: 'passed',
  reason,
  file: at?.file,
  line: at?.line,
});
const doubted = ({ reason, file, line }: Doubt): TranscriptCheck => ({
  result: 'unverified',
  reason: `The transcript ${reason}.`,
  file,
  line,
});

/** Only a transcript that was fully understood can contradict. */
const failed = (reason: string, at: Sighting, doubt: Doubt | undefined): TranscriptCheck =>
  doubt ? doubted(doubt) : { result: 'failed', reason, file: at.file, line: at.line };

function unverified(
  reason: string,
  first: TranscriptCheck = { result: 'unverified', reason },
): Corroboration {
  const rest: TranscriptCheck = { result: 'unverified', reason };
  return {
    status: first.result === 'failed' ? 'contradicted' : 'unverified',
    checks: { found: first, separate: rest, gotArtifact: rest, producedContent: rest },
  };
}

function linesAt(file: string, lines: ReplyLine[]): { place: Place; words: string } {
  const [first, last] = [lines[0]!, lines.at(-1)!];
  const words =
    lines.length === 1
      ? `Line ${first.number}`
      : `${count(lines.length, 'line')} from line ${first.number} to ${last.number}`;
  return { place: placeAt(file, first.number, 1, first.text.length), words };
}

function contentCheck(
  { run }: RunToCorroborate,
  witness: Witness,
  start: Sighting,
  doubt: Doubt | undefined,
): [TranscriptCheck, Place?] {
  const { file, reply, text } = run.output!;
  const tooLarge = witness.output.gaveUp
    ? { ...start, reason: 'is too large to search in full' }
    : undefined;
  const open = doubt ?? witness.doubts.content ?? tooLarge;
  const { produced } = witness;
  if (!produced)
    return [
      failed('The carrier neither wrote nor said any of the participant content.', start, open),
      reply.place,
    ];

  const foreign = witness.output.foreignLines();
  const inReport = witness.wroteReport ? witness.report!.foreignLines() : [];
  if (foreign.length + inReport.length > 0) {
    const { place, words } =
      foreign.length > 0 ? linesAt(file, foreign) : linesAt(run.report!.start.file, inReport);
    return [
      failed(
        `${words} of the ${foreign.length > 0 ? 'output' : 'report'} did not come from the carrier; the rest did.`,
        produced,
        open,
      ),
      place,
    ];
  }
  const before = witness.output.omissionIn(text);
  if (before)
    return [
      failed(
        `Part of what the carrier wrote is left out after line ${before.number} of the output.`,
        produced,
        open,
      ),
      linesAt(file, [before]).place,
    ];
  return [passed('It wrote or said all of the participant content.', produced)];
}

function conclude(
  subject: RunToCorroborate,
  witness: Witness,
  start: Sighting,
  missingSubagents: boolean,
): Corroboration {
  const { own, other, doubts, wrotePacket, gotArtifact, failedRead } = witness;
  if (!own) {
    const doubt = doubts.all ?? (other ? undefined : { ...start, reason: 'names no id' });
    return unverified(
      "The transcript is not shown to be the carrier's.",
      failed(
        "The transcript filed under the carrier's id holds another id.",
        other ?? start,
        doubt,
      ),
    );
  }
  const general =
    doubts.all ??
    (missingSubagents
      ? { ...start, reason: "is the parent's, and that of a subagent is gone" }
      : undefined);
  const unfinished =
    general ??
    (witness.isFinished ? undefined : { ...start, reason: 'is cut off or still being written' });
  const isNative = subject.run.mode === 'native_agent_id';
  const artifactDoubt =
    unfinished ??
    doubts.artifact ??
    (isNative
      ? { ...start, reason: 'does not hold the definition that a platform gives its native agent' }
      : undefined);
  const separateDoubt = witness.isSubagent ? undefined : (general ?? doubts.packet);
  const [producedContent, place] = contentCheck(subject, witness, start, unfinished);

  const checks = {
    found: passed("The transcript is here and holds the run's carrier id.", own),
    separate: wrotePacket
      ? failed(
          "The carrier wrote this run's packet, so it is the operator and not a separate participant.",
          wrotePacket,
          general,
        )
      : separateDoubt
        ? doubted(separateDoubt)
        : passed('It did not write the packet.', own),
    gotArtifact: gotArtifact
      ? passed(gotArtifact.how, gotArtifact)
      : failed(
          failedRead
            ? "The carrier's read of the artifact failed, and it never got the text."
            : 'The carrier never read the artifact, and it was not pasted.',
          failedRead ?? start,
          artifactDoubt,
        ),
    producedContent,
  };
  const results = TRANSCRIPT_CHECKS.map((name) => checks[name].result);
  const status = results.includes('failed')
    ? 'contradicted'
    : results.includes('unverified')
      ? 'unverified'
      : 'corroborated';
  const firstFailed = TRANSCRIPT_CHECKS.find((name) => checks[name].result === 'failed');
  return { status, checks, place: firstFailed === 'producedContent' ? place : undefined };
}

function hear(
  library: Library,
  subject: RunToCorroborate,
  id: string,
): { witness: Witness; start: Sighting } {
  const files = library.filesOf(id);
  const witness = new Witness(subject, files[0]!.id);
  for (const file of files)
    library.read(file, (event, line) => witness.observe(event, { file: file.path, line }));
  return { witness, start: { file: files[0]!.path, line: 1 } };
}

function corroborateBy(library: Library, subject: RunToCorroborate, id: string): Corroboration {
  // A subagent may honestly give its parent's session id; it is then the one that produced the content.
  const isSubsession = subject.run.carrierType === 'agent_subsession_participant';
  const subagents = library.subagentsOf(id);
  const heard = subagents.map((subagent) => hear(library, subject, subagent));
  const authors = heard
    .filter(({ witness }) => witness.produced)
    .map(({ witness, start }) => conclude(subject, witness, start, false));
  const best = ['corroborated', 'unverified', 'contradicted'].flatMap((status) =>
    authors.filter((each) => each.status === status),
  )[0];
  if (best && (best.status !== 'contradicted' || isSubsession)) return best;
  if (library.filesOf(id).length === 0)
    return unverified("The session's own transcript is not here.");

  const { witness, start } = hear(library, subject, id);
  const isUnclear =
    witness.spawns > subagents.length || heard.some((each) => each.witness.doubts.all);
  return conclude(subject, witness, start, isSubsession && !witness.isSubagent && isUnclear);
}

/** Checks a run against its carrier's own transcript. */
export function corroborate(library: Library, subject: RunToCorroborate): Corroboration {
  const { run } = subject;
  if (!isThreadCarrier(run)) return unverified('Only a thread or sub-session keeps a transcript.');
  if (!run.output || run.output.reply.nonReply || run.declaredVerdict !== undefined)
    return unverified('The run has no result to check.');

  const statements = [...run.carriers, ...run.turns.flatMap(({ session }) => session ?? [])];
  const known = statements.find(
    ({ value }) => library.filesOf(value).length + library.subagentsOf(value).length > 0,
  );
  if (known) {
    const corroboration = corroborateBy(library, subject, known.value);
    return { ...corroboration, place: corroboration.place ?? known.place };
  }
  if (statements.every(({ value }) => isAgentPath(value)))
    return unverified('The run gives no id under which a transcript is filed.');
  return unverified(
    'No transcript with the carrier id is here. It may have expired, or be on another machine.',
  );
}
