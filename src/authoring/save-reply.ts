// The reply is always written last. A command that is cut short has then saved none, and the same
// command completes it.
import { UsageError } from '../common/errors.js';
import { CARRIER_ID_FIELDS } from '../model/fields.js';
import type { OutputRecord } from '../model/record.js';
import { NEXT_TURN } from '../model/vocabulary.js';
import { isAgentPath } from '../queries/carrier-ids.js';
import { speaksForItself } from '../queries/return-metadata.js';
import { isOperatorWork } from '../queries/run-kinds.js';
import { labelledIn, statementIn, statementWith } from '../queries/statements.js';
import type { ProjectReader } from '../session/project-reader.js';
import { threadsOfShell } from '../workspace/agents.js';
import type { LoadedRun } from '../workspace/load-run.js';
import { decode, encodeLike } from '../workspace/read-text.js';
import type { Staging } from '../workspace/staging.js';
import { attestationIn, withSource, wrapped } from './attestation.js';
import type { ReplyOptions } from './options.js';
import { withAddedLine, withCarrierId, withField } from './packet-edits.js';
import { checkedReply, withTurn } from './reply.js';

/** This is a run whose folder is locked. */
export interface LockedRun {
  reader: ProjectReader;
  run: LoadedRun;
  staging: Staging;
  /** Stages an edit of the packet, or of the notes in a run that has none. */
  editPacket: (edit: (text: string) => string) => void;
}

/**
 * A later session may record a run that another prepared, and it is an operator too. A participant
 * may also record its own reply, so nothing is noted unless the carrier is plainly somebody else.
 */
function newOperatorsOf(
  reader: ProjectReader,
  run: LoadedRun,
  reply: OutputRecord,
  carrierId?: string,
): string[] {
  const stated = [
    ...run.carriers,
    ...CARRIER_ID_FIELDS.flatMap((field) => labelledIn(reply, field)),
  ];
  const carriers = stated.filter(({ state }) => state === 'set').map(({ value }) => value);
  if (carrierId !== undefined) carriers.push(carrierId.toLowerCase());
  const threads = threadsOfShell(reader.environment);
  const isNamed =
    carriers.some((id) => !isAgentPath(id)) || run.carrierType === 'external_manual_participant';
  if (!isNamed || isOperatorWork(run) || threads.some((id) => carriers.includes(id))) return [];
  return threads.filter((id) => !statementWith(run, 'orchestrator_thread_id', id));
}

/** A wrapper holds the attestation and the status itself, so the packet needs less then. */
function notePacket(
  { reader, run, editPacket }: LockedRun,
  reply: OutputRecord,
  options: ReplyOptions,
  isWrapped: boolean,
): void {
  const attestation = attestationIn(options);
  const [stated = statementIn(reply, 'execution_status')] = labelledIn(reply, 'execution_status');
  const hasReturned = isWrapped || stated?.value === 'returned';
  const status = hasReturned ? 'returned' : reply.stop?.status;
  const operators = newOperatorsOf(reader, run, reply, options.carrierId);
  editPacket((packet) => {
    let updated = withCarrierId(run, packet, options.carrierId);
    for (const id of operators) updated = withAddedLine(updated, `- orchestrator_thread_id: ${id}`);
    if (attestation !== undefined && !isWrapped) updated = withSource(run, updated, attestation);
    return status ? withField(updated, 'execution_status', status) : updated;
  });
}

function withNewTurn(earlier: string, reply: string): string {
  const before = earlier.slice(0, -reply.length).trimEnd();
  const isLastTurn = earlier.endsWith(reply) && (before === '' || before.endsWith(NEXT_TURN));
  if (!isLastTurn) return withTurn(earlier, reply);
  throw new UsageError("This reply is already the output's last turn, so it was not added again.");
}

const alreadyHasOutput = (): UsageError =>
  new UsageError(
    'The run already has an output, and evidence is never overwritten. Nothing was saved. ' +
      'If the participant wrote it, give only --carrier-id and --no-reply. ' +
      "Give --append for the same carrier's next turn, or start a new run. If that output is " +
      "not the participant's, set it aside with --blocked and then record this reply.",
  );

export function saveReply(locked: LockedRun, bytes: Uint8Array, options: ReplyOptions): void {
  const { reader, run, staging } = locked;
  const reply = checkedReply(reader, run, bytes);
  // An output that only says that the participant stopped is no result, and makes way for one.
  const earlier = run.declaredVerdict === 'blocked' ? undefined : run.output;
  if (earlier && options.append) {
    notePacket(locked, reply, options, false);
    staging.replaceText(reply.file, withNewTurn(earlier.text, reply.text));
    return;
  }
  // This refusal comes before any advice on how to wrap the reply.
  if (earlier && !earlier.text.endsWith(reply.text)) throw alreadyHasOutput();

  const isWrapped = !speaksForItself(reply);
  const saved = isWrapped
    ? encodeLike(bytes, wrapped(run, attestationIn(options), reply.text))
    : bytes;
  const isSavedAlready = run.output?.text === decode(saved);
  if (earlier && !isSavedAlready) throw alreadyHasOutput();

  if (run.output && !isSavedAlready) staging.withdraw(reply.file);
  notePacket(locked, reply, options, isWrapped);
  if (!isSavedAlready) staging.create(reply.file, saved);
}
