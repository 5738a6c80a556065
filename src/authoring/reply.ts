// This file gets a reply, and refuses one that cannot be this run's.
import { UsageError } from '../common/errors.js';
import { basename, child, normalize } from '../common/paths.js';
import { DIGIT } from '../common/patterns.js';
import { lineEndOf, quote, withFinalLineEnd, withoutSpace } from '../common/text.js';
import { readOutput } from '../evidence/output/output.js';
import { guessParticipant } from '../messages/participant-guess.js';
import type { OutputRecord } from '../model/record.js';
import type { Run } from '../model/run.js';
import { FILE_NAMES, NEXT_TURN } from '../model/vocabulary.js';
import { otherNameIn, otherRunIdIn } from '../queries/return-metadata.js';
import { statementIn } from '../queries/statements.js';
import { isSameName } from '../queries/words.js';
import type { ProjectReader } from '../session/project-reader.js';
import { answersOf, replyInEnvelopes } from '../transcripts/index.js';
import { Overlay } from '../workspace/overlay.js';
import {
  decode,
  readText,
  readTextIfAny,
  unlessUnreadable,
  unreadableAt,
} from '../workspace/read-text.js';
import type { FileSource } from '../workspace/source.js';
import type { RecordOptions } from './options.js';

/** Returns the reply that the caller gave, or no bytes. A function may wait long for it. */
export function offeredReply({ reply, fromTranscript, blocked }: RecordOptions): Uint8Array {
  if (typeof reply !== 'function') return Buffer.from(reply ?? '');
  return Buffer.from(blocked || fromTranscript !== undefined ? '' : (reply() ?? ''));
}

export interface Reply {
  bytes: Uint8Array;
  /** This thread gave the reply, where that is known. */
  id?: string;
}

/** What a headless client prints as JSON only holds the reply. Any other bytes stay as they are. */
export function withoutEnvelope(bytes: Uint8Array): Reply {
  const inside = replyInEnvelopes(unlessUnreadable(() => decode(bytes)) ?? '');
  if (!inside) return { bytes };
  if (inside.text.trim()) return { bytes: Buffer.from(inside.text), id: inside.id };
  throw new UsageError(
    "That is a client's own report, with an error or no answer in it. Nothing was saved.",
  );
}

export function withTurn(earlier: string, reply: string): string {
  const end = lineEndOf(earlier);
  return `${withFinalLineEnd(earlier)}${end}${NEXT_TURN}${end}${end}${reply}`;
}

/** Returns a carrier's answers in a run. `name` may only lead to its thread. */
export function replyInTranscript(
  { inquiry }: ProjectReader,
  run: Run,
  name: string,
  isNextTurn: boolean,
): Reply {
  if (!inquiry)
    throw new UsageError(
      'A reply cannot be taken from a transcript while transcripts are turned off.',
    );
  const saved = isNextTurn && run.declaredVerdict !== 'blocked' ? run.output?.text : undefined;
  const { id, answers } = answersOf(inquiry, run, name, saved);
  return { id, bytes: Buffer.from(answers.reduce(withTurn)) };
}

/** Naming the wrong file is an easy slip, and with --attest it would be accepted. */
function refuseEcho(source: FileSource, run: Run, reply: string): void {
  const sent = [run.packet?.file, run.prompt?.file, ...run.inputs.map(({ path }) => path)];
  const text = withoutSpace(reply);
  const same = sent.find(
    (file) => file && withoutSpace(readTextIfAny(source, file) ?? '') === text,
  );
  if (!same) return;
  throw new UsageError(
    `The reply is ${basename(same)}, which the participant was given. Nothing was saved.`,
  );
}

function otherParticipantIn(
  { glossary, project }: ProjectReader,
  run: Run,
  reply: OutputRecord,
): string | undefined {
  const { participantId } = run;
  const meant = (name: string): string | undefined =>
    name === participantId || glossary.isRegistered(name) || !project.registry
      ? name
      : guessParticipant(name, project.registry)?.meant.id;
  const name = otherNameIn(reply, 'participant_id', (each) => meant(each) === participantId);
  if (name === undefined || participantId === undefined) return undefined;
  // A lone "Participant: P07" may be about the text under review.
  return glossary.isRegistered(name) || statementIn(reply, 'simulation_only') ? name : undefined;
}

function otherRunIn(
  { runFolders }: ProjectReader,
  run: Run,
  reply: OutputRecord,
): string | undefined {
  const isNameOf = (path: string, name: string): boolean => isSameName(path, normalize(name));
  const name = otherRunIdIn(reply, run);
  if (name === undefined) return undefined;
  // A participant that was not told the id may answer in words, such as "as above".
  return DIGIT.test(name) || [...runFolders.keys()].some((path) => isNameOf(path, name))
    ? name
    : undefined;
}

/**
 * With several reviewers at work, one's reply is easily recorded in another's run. A reply that
 * only spells a name oddly is saved, so that it is not lost, and the verdict says what is wrong.
 */
function refuseOtherRun(reader: ProjectReader, run: Run, reply: OutputRecord): void {
  const participant = otherParticipantIn(reader, run, reply);
  const name = participant ?? otherRunIn(reader, run, reply);
  if (name === undefined) return;
  const [field, own] = participant ? ['participant_id', run.participantId] : ['run_id', run.runId];
  throw new UsageError(
    `The reply gives ${field} as ${quote(name)}, ` +
      `and this run's is ${quote(own ?? basename(run.path))}. ` +
      'Record it in the run that it answers. Nothing was saved.',
  );
}

function parsed(reader: ProjectReader, source: FileSource, file: string): OutputRecord {
  try {
    return readOutput(file, readText(source, file), reader.glossary);
  } catch (error) {
    throw new UsageError(`The reply ${unreadableAt(file, error).reason}. Nothing was saved.`);
  }
}

/** Reads a reply as if it were the run's output. */
export function checkedReply(reader: ProjectReader, run: Run, bytes: Uint8Array): OutputRecord {
  const { source } = reader.environment;
  const file = run.output?.file ?? child(run.path, FILE_NAMES.output);
  const reply = parsed(reader, new Overlay(source, [[file, bytes]]), file);
  if (!reply.text.trim()) {
    throw new UsageError(
      'The reply is empty. Give it with --file, on standard input or with --from-transcript; ' +
        'or mark the run --blocked. Nothing was saved.',
    );
  }
  refuseEcho(source, run, reply.text);
  refuseOtherRun(reader, run, reply);
  return reply;
}
