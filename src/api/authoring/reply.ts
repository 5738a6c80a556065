import { outputHead } from '../../authoring/templates/records.js';
import { UsageError } from '../../common/errors.js';
import { basename, child } from '../../common/paths.js';
import { lineEndOf, withFinalLineEnd, withoutSpace } from '../../common/text.js';
import { readOutput } from '../../evidence/output/output.js';
import { isPlaceholder } from '../../evidence/values/placeholders.js';
import { CARRIER_ID_FIELDS, type Field } from '../../model/fields.js';
import type { OutputRecord } from '../../model/record.js';
import type { Run } from '../../model/run.js';
import { FILE_NAMES, NEXT_TURN } from '../../model/vocabulary.js';
import { statementIn } from '../../queries/statements.js';
import { finalAnswerOf } from '../../transcripts/index.js';
import { Overlay, nothing } from '../../workspace/overlay.js';
import { encodeLike, readText, readTextIfAny, unreadableAt } from '../../workspace/read-text.js';
import { createFile, replaceText, withdraw } from '../../workspace/write.js';
import type { ProjectSession } from '../project-session.js';
import { transcriptFolders } from '../transcript-folders.js';
import { oneLine } from './common.js';
import { withAddedLine, withCarrierId, withField } from './packet-edits.js';

export interface ReplyOptions {
  /** The reply, or a way to get it, which is used only if a reply is needed. */
  reply?: string | Uint8Array | (() => Uint8Array);
  /** Take the reply from the transcript of the carrier with this id. */
  fromTranscript?: string;
  /** The id of the thread or subagent that the operator launched. */
  carrierId?: string;
  /** Where the reply came from. Needed for one that has no return metadata. */
  attest?: string;
  /** Add the reply to the output that is there, as the same carrier's next turn. */
  append?: boolean;
}

const ADDED_BY =
  '- metadata_added_by: the operator, who vouches for the source; the reply below had none and is unchanged';

const RETURN_FACTS: readonly Field[] = [
  'participant_id',
  'run_id',
  'execution_status',
  'simulation_only',
  ...CARRIER_ID_FIELDS,
];

function replyFor(session: ProjectSession, { reply, fromTranscript }: ReplyOptions): Uint8Array {
  if (fromTranscript === undefined)
    return Buffer.from((typeof reply === 'function' ? reply() : reply) ?? '');
  const { environment, projectFolder } = session;
  const folders = transcriptFolders(
    { ...environment, transcripts: environment.transcripts ?? { usual: true, folders: [] } },
    projectFolder.config,
  )!;
  return Buffer.from(finalAnswerOf(folders, fromTranscript));
}

function parseReply({ loaded }: ProjectSession, file: string, bytes: Uint8Array): OutputRecord {
  try {
    return readOutput(file, readText(new Overlay(nothing, [[file, bytes]]), file), loaded.glossary);
  } catch (error) {
    throw new UsageError(`The reply ${unreadableAt(file, error).reason}. Nothing was saved.`);
  }
}

const hasMetadata = (reply: OutputRecord): boolean =>
  RETURN_FACTS.some((field) => statementIn(reply, field)?.basis === 'label');

function wrapped(
  { participantId, runId, mode, carrierType }: Run,
  source: string,
  reply: string,
): string {
  const attested = {
    run_id: runId,
    participant_id: participantId,
    invocation_mode: mode,
    carrier_type: carrierType,
    source,
    execution_status: 'returned',
    simulation_only: 'false',
  };
  return outputHead(attested, ADDED_BY) + reply;
}

/** Naming the wrong file is an easy slip, and with --attest it would be accepted. */
function refuseEcho({ environment: { source } }: ProjectSession, run: Run, reply: string): void {
  const sent = [run.packet?.file, run.prompt?.file, ...run.inputs.map(({ path }) => path)];
  const text = withoutSpace(reply);
  const same = sent.find(
    (file) => file && withoutSpace(readTextIfAny(source, file) ?? '') === text,
  );
  if (same)
    throw new UsageError(
      `The reply is ${basename(same)}, which the participant was given. Nothing was saved.`,
    );
}

function appendTurn(
  { environment: { source } }: ProjectSession,
  file: string,
  reply: string,
): void {
  const earlier = readText(source, file);
  const lineEnd = lineEndOf(earlier);
  replaceText(
    file,
    `${withFinalLineEnd(earlier)}${lineEnd}${NEXT_TURN}${lineEnd}${lineEnd}${reply}`,
  );
}

/** Saves the reply, and returns the packet brought up to date. Whatever can refuse does so before anything is written. */
export function saveReply(
  session: ProjectSession,
  run: Run,
  packet: string,
  options: ReplyOptions,
): string {
  // An output that only says the participant stopped is no result, and makes way for one.
  const earlier = run.declaredVerdict === 'blocked' ? undefined : run.output;
  if (earlier && !options.append) {
    throw new UsageError(
      "The run already has an output, and evidence is never overwritten. Give --append for the same carrier's next turn, or start a new run.",
    );
  }
  const file = run.output?.file ?? child(run.path, FILE_NAMES.output);
  const bytes = replyFor(session, options);
  const reply = parseReply(session, file, bytes);
  if (!reply.text.trim()) throw new UsageError('The reply is empty. Nothing was saved.');
  refuseEcho(session, run, reply.text);
  const source = options.attest === undefined ? undefined : oneLine(options.attest);
  if (source !== undefined && isPlaceholder(source))
    throw new UsageError('--attest must say where the reply came from.');

  const needsWrapper = !earlier && !reply.stop && !hasMetadata(reply) && !reply.labels.opening;
  if (needsWrapper && source === undefined) {
    throw new UsageError(
      'The reply has no return metadata, and ccpelint claims nothing on a participant\'s behalf. Ask the participant for it, or vouch for the reply with --attest "<where it came from>". Nothing was saved.',
    );
  }
  let updated = withCarrierId(run, packet, options.fromTranscript ?? options.carrierId);
  if (source !== undefined && !needsWrapper) {
    const hasSource = statementIn(run.packet, 'source') !== undefined;
    updated = hasSource
      ? withAddedLine(updated, `- later_reply_from: ${source}`)
      : withField(updated, 'source', source);
  }
  const status =
    needsWrapper || statementIn(reply, 'execution_status')?.value === 'returned'
      ? 'returned'
      : reply.stop?.status;
  if (status) updated = withField(updated, 'execution_status', status);

  if (run.output && !earlier) withdraw(file);
  if (earlier) appendTurn(session, file, reply.text);
  else
    createFile(file, needsWrapper ? encodeLike(bytes, wrapped(run, source!, reply.text)) : bytes);
  return updated;
}
