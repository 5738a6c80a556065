import { UsageError } from '../common/errors.js';
import { basename, child } from '../common/paths.js';
import { lineEndOf, withFinalLineEnd, withoutSpace } from '../common/text.js';
import { readOutput } from '../evidence/output/output.js';
import type { Glossary } from '../evidence/text/glossary.js';
import { isPlaceholder } from '../evidence/values/placeholders.js';
import { CARRIER_ID_FIELDS, type Field } from '../model/fields.js';
import type { OutputRecord } from '../model/record.js';
import type { Run } from '../model/run.js';
import { FILE_NAMES, NEXT_TURN } from '../model/vocabulary.js';
import { statementIn } from '../queries/statements.js';
import type { ProjectReader } from '../session/project-reader.js';
import { transcriptFolders } from '../session/transcript-folders.js';
import { finalAnswerOf } from '../transcripts/index.js';
import { Overlay, nothing } from '../workspace/overlay.js';
import { encodeLike, readText, readTextIfAny, unreadableAt } from '../workspace/read-text.js';
import type { FileSource } from '../workspace/source.js';
import { createFile, replaceText, withdraw } from '../workspace/write.js';
import { oneLine } from './names.js';
import type { ReplyOptions } from './options.js';
import { withAddedLine, withCarrierId, withField } from './packet-edits.js';
import { outputHead } from './templates/records.js';

const ADDED_BY =
  '- metadata_added_by: the operator, who vouches for the source; ' +
  'the reply below had none and is unchanged';

const RETURN_FACTS: readonly Field[] = [
  'participant_id',
  'run_id',
  'execution_status',
  'simulation_only',
  ...CARRIER_ID_FIELDS,
];

function replyBytes({ environment, config }: ProjectReader, options: ReplyOptions): Uint8Array {
  const { reply = '', fromTranscript } = options;
  if (fromTranscript === undefined)
    return Buffer.from((typeof reply === 'function' ? reply() : reply) ?? '');
  const transcripts = environment.transcripts ?? { usual: true, folders: [] };
  const folders = transcriptFolders({ ...environment, transcripts }, config) ?? [];
  return Buffer.from(finalAnswerOf(folders, fromTranscript));
}

function parseReply(file: string, bytes: Uint8Array, glossary: Glossary): OutputRecord {
  try {
    return readOutput(file, readText(new Overlay(nothing, [[file, bytes]]), file), glossary);
  } catch (error) {
    throw new UsageError(`The reply ${unreadableAt(file, error).reason}. Nothing was saved.`);
  }
}

function speaksForItself(reply: OutputRecord): boolean {
  if (reply.stop || reply.labels.opening) return true;
  return RETURN_FACTS.some((field) => statementIn(reply, field)?.basis === 'label');
}

function wrapped(run: Run, attestation: string | undefined, reply: string): string {
  if (attestation === undefined) {
    throw new UsageError(
      "The reply has no return metadata, and ccpelint claims nothing on a participant's behalf. " +
        'Ask the participant for it, or vouch for the reply with ' +
        '--attest "<where it came from>". Nothing was saved.',
    );
  }
  const attested = {
    run_id: run.runId,
    participant_id: run.participantId,
    invocation_mode: run.mode,
    carrier_type: run.carrierType,
    source: attestation,
    execution_status: 'returned',
    simulation_only: 'false',
  };
  return outputHead(attested, ADDED_BY) + reply;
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

function attestationIn({ attest }: ReplyOptions): string | undefined {
  if (attest === undefined) return undefined;
  const attestation = oneLine(attest);
  if (!isPlaceholder(attestation)) return attestation;
  throw new UsageError('--attest must say where the reply came from.');
}

function withSource(run: Run, packet: string, attestation: string): string {
  if (!statementIn(run.packet, 'source')) return withField(packet, 'source', attestation);
  return withAddedLine(packet, `- later_reply_from: ${attestation}`);
}

function appendTurn(source: FileSource, file: string, reply: string): void {
  const earlier = readText(source, file);
  const end = lineEndOf(earlier);
  replaceText(file, `${withFinalLineEnd(earlier)}${end}${NEXT_TURN}${end}${end}${reply}`);
}

/** Saves the reply, and returns the updated packet. Every refusal comes before the first write. */
export function saveReply(
  reader: ProjectReader,
  run: Run,
  packet: string,
  options: ReplyOptions,
): string {
  const { source } = reader.environment;
  // An output that only says that the participant stopped is no result, and makes way for one.
  const earlier = run.declaredVerdict === 'blocked' ? undefined : run.output;
  if (earlier && !options.append) {
    throw new UsageError(
      'The run already has an output, and evidence is never overwritten. ' +
        "Give --append for the same carrier's next turn, or start a new run.",
    );
  }
  const file = run.output?.file ?? child(run.path, FILE_NAMES.output);
  const bytes = replyBytes(reader, options);
  const reply = parseReply(file, bytes, reader.glossary);
  if (!reply.text.trim()) throw new UsageError('The reply is empty. Nothing was saved.');
  refuseEcho(source, run, reply.text);
  const attestation = attestationIn(options);
  const needsWrapper = !earlier && !speaksForItself(reply);
  const saved = needsWrapper ? encodeLike(bytes, wrapped(run, attestation, reply.text)) : bytes;

  let updated = withCarrierId(run, packet, options.fromTranscript ?? options.carrierId);
  if (attestation !== undefined && !needsWrapper) updated = withSource(run, updated, attestation);
  const hasReturned = needsWrapper || statementIn(reply, 'execution_status')?.value === 'returned';
  const status = hasReturned ? 'returned' : reply.stop?.status;
  if (status) updated = withField(updated, 'execution_status', status);

  if (run.output && !earlier) withdraw(file);
  if (earlier) appendTurn(source, file, reply.text);
  else createFile(file, saved);
  return updated;
}
