// This file gets a reply, and refuses one that cannot be this run's.
import { UsageError } from '../common/errors.js';
import { basename, child } from '../common/paths.js';
import { quote, withoutSpace } from '../common/text.js';
import { readOutput } from '../evidence/output/output.js';
import type { Field } from '../model/fields.js';
import type { OutputRecord } from '../model/record.js';
import type { Run } from '../model/run.js';
import { FILE_NAMES } from '../model/vocabulary.js';
import { conflictIn } from '../queries/conflicts.js';
import type { ProjectReader } from '../session/project-reader.js';
import { transcriptFolders } from '../session/transcript-folders.js';
import { finalAnswerOf } from '../transcripts/index.js';
import { Overlay } from '../workspace/overlay.js';
import { readText, readTextIfAny, unreadableAt } from '../workspace/read-text.js';
import type { FileSource } from '../workspace/source.js';
import type { RecordOptions } from './options.js';

const NAMING_FIELDS: readonly Field[] = ['participant_id', 'run_id'];

/** Returns the reply that the caller gave, or no bytes. A function may wait long for it. */
export function offeredReply({ reply, fromTranscript, blocked }: RecordOptions): Uint8Array {
  if (typeof reply !== 'function') return Buffer.from(reply ?? '');
  return Buffer.from(blocked || fromTranscript !== undefined ? '' : (reply() ?? ''));
}

export function replyInTranscript({ environment, config }: ProjectReader, id: string): Uint8Array {
  const transcripts = environment.transcripts ?? { usual: true, folders: [] };
  const folders = transcriptFolders({ ...environment, transcripts }, config) ?? [];
  return Buffer.from(finalAnswerOf(folders, id));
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

/** With several reviewers at work, one's reply is easily recorded in another's run. */
function refuseOtherRun(trial: Run, outputFile: string): void {
  for (const field of NAMING_FIELDS) {
    const conflict = conflictIn(trial, field) ?? [];
    const inReply = conflict.find(({ place }) => place.file === outputFile);
    const inRun = conflict.find(({ place }) => place.file !== outputFile);
    if (!inReply || !inRun) continue;
    throw new UsageError(
      `The reply gives ${field} as ${quote(inReply.value)}, and this run's is ` +
        `${quote(inRun.value)}. Record it in the run that it answers. Nothing was saved.`,
    );
  }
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
  const withReply = new Overlay(source, [[file, bytes]]);
  const reply = parsed(reader, withReply, file);
  if (!reply.text.trim()) {
    throw new UsageError(
      'The reply is empty. Give it with --file, on standard input or with --from-transcript; ' +
        'or mark the run --blocked. Nothing was saved.',
    );
  }
  refuseEcho(source, run, reply.text);
  refuseOtherRun(reader.readRunAnew(run.path, withReply), file);
  return reply;
}
