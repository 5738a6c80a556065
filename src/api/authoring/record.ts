import { resultOf } from '../../engine/results.js';
import { carrierIds } from '../../model/carriers.js';
import { UsageError } from '../../model/errors.js';
import { child } from '../../model/paths.js';
import { type OutputRecord, given } from '../../model/record.js';
import type { RunResult } from '../../model/report.js';
import type { Run } from '../../model/run.js';
import { quote } from '../../model/text.js';
import { BLOCKED_MISSING_ARTIFACT, BLOCKED_WAITING, FILE_NAMES } from '../../model/vocabulary.js';
import { parseOutput } from '../../parser/output.js';
import { isPlaceholder } from '../../parser/placeholders.js';
import { carrierIdIn } from '../../parser/words.js';
import { outputHead } from '../../templates/records.js';
import { finalAnswerOf } from '../../transcripts/index.js';
import { transcriptFolders } from '../../workspace/load-project.js';
import { Overlay, nothing } from '../../workspace/overlay.js';
import { encodeLike, readText, unreadableAt } from '../../workspace/read-text.js';
import { createFile, renameFile, replaceFile } from '../../workspace/write.js';
import { Linter } from '../linter.js';
import type { ProjectSession } from '../project-session.js';
import { type WritingOptions, oneLine } from './common.js';
import { withAddedLine, withField } from './packet-edits.js';

export interface RecordOptions extends WritingOptions {
  /** The reply, or a way to get it, which is not used for a local skill. */
  reply?: string | Uint8Array | (() => Uint8Array);
  /** Take the reply from the transcript of the carrier with this id. */
  fromTranscript?: string;
  /** The id of the thread or subagent that the operator launched. */
  carrierId?: string;
  /** Where the reply came from. Needed for one that has no return metadata. */
  attest?: string;
  /** Mark the run stopped, with a reason if there is one. */
  blocked?: boolean | string;
}

const UNFILLED_RECORD = 'skill-execution-record.unfilled.md';
const ADDED_BY =
  '- metadata_added_by: the operator, who vouches for the source; the reply below had none and is unchanged';

const isUnfilled = ({ skill }: Run): boolean =>
  !(['files_read', 'procedure_steps_completed', 'validation_checks'] as const).some((field) => given(skill, field));

function markBlocked(run: Run, packet: string, reason: string): string {
  if (run.output || (run.skill && !isUnfilled(run)))
    throw new UsageError('The run has a result, so it cannot be marked blocked.');
  // A record, even an unfilled one, would count as a result.
  if (run.skill) renameFile(run.skill.file, child(run.path, UNFILLED_RECORD));
  const status = [BLOCKED_MISSING_ARTIFACT, BLOCKED_WAITING].find((marker) => reason.startsWith(marker));
  const marked = withField(packet, 'execution_status', status ?? BLOCKED_WAITING);
  return reason && reason !== status ? withAddedLine(marked, `- blocked_reason: ${oneLine(reason)}`) : marked;
}

function replyFor(session: ProjectSession, { reply, fromTranscript }: RecordOptions): Uint8Array {
  if (fromTranscript === undefined) return Buffer.from((typeof reply === 'function' ? reply() : reply) ?? '');
  const { environment, site } = session;
  const folders = transcriptFolders(
    { ...environment, transcripts: environment.transcripts ?? { usual: true, folders: [] } },
    site.config,
  )!;
  return Buffer.from(finalAnswerOf(folders, fromTranscript).text);
}

function parseReply(file: string, bytes: Uint8Array): OutputRecord {
  try {
    return parseOutput(file, readText(new Overlay(nothing, [[file, bytes]]), file));
  } catch (error) {
    throw new UsageError(`The reply ${unreadableAt(file, error).cause}. Nothing was saved.`);
  }
}

function withCarrierId(run: Run, packet: string, id: string | undefined): string {
  if (id === undefined || carrierIds(run).some(({ value }) => value === id.toLowerCase())) return packet;
  if (carrierIdIn(id) !== id.toLowerCase())
    throw new UsageError(`${quote(id)} is not a carrier id: one word with a digit in it, as the platform gave it.`);
  const recorded = carrierIds(run)[0];
  if (recorded)
    throw new UsageError(`The run already names the carrier ${recorded.value}. Start a new run for another one.`);
  const isSubagent = run.carrierType === 'agent_subsession_participant' && run.mode !== 'native_agent_id';
  return withField(
    packet,
    isSubagent ? 'agent_id' : run.carrierType === 'external_manual_participant' ? 'external_session_id' : 'thread_id',
    id,
  );
}

/** Saves the reply, and returns the packet brought up to date. */
function saveReply(session: ProjectSession, run: Run, packet: string, options: RecordOptions): string {
  if (run.output)
    throw new UsageError('The run already has an output, and evidence is never overwritten. Start a new run.');
  const file = child(run.path, FILE_NAMES.output);
  const bytes = replyFor(session, options);
  const reply = parseReply(file, bytes);
  if (!reply.text.trim()) throw new UsageError('The reply is empty. Nothing was saved.');
  const source = options.attest === undefined ? undefined : oneLine(options.attest);
  if (source !== undefined && isPlaceholder(source))
    throw new UsageError('--attest must say where the reply came from.');

  const needsWrapper = !reply.stop && reply.statements.size === 0 && !reply.labels.opening;
  if (needsWrapper && source === undefined) {
    throw new UsageError(
      'The reply has no return metadata, and ccpelint claims nothing on a participant\'s behalf. Ask the participant for it, or vouch for the reply with --attest "<where it came from>". Nothing was saved.',
    );
  }
  let updated = withCarrierId(run, packet, options.fromTranscript ?? options.carrierId);
  if (source !== undefined && !needsWrapper) updated = withField(updated, 'source', source);
  const status =
    needsWrapper || given(reply, 'execution_status')?.value === 'returned' ? 'returned' : reply.stop?.status;

  const { participantId, runId, mode, carrierType } = run;
  const attested = {
    run_id: runId,
    participant_id: participantId,
    invocation_mode: mode,
    carrier_type: carrierType,
    source,
    execution_status: 'returned',
    simulation_only: 'false',
  };
  createFile(file, needsWrapper ? encodeLike(bytes, outputHead(attested, ADDED_BY) + reply.text) : bytes);
  return status ? withField(updated, 'execution_status', status) : updated;
}

/** Saves a participant's reply byte for byte, or marks the run blocked; brings the packet up to date; and judges the run. */
export function record(path: string, options: RecordOptions = {}): RunResult {
  const linter = new Linter(options);
  const { source } = linter.environment;
  const { session, path: folder } = linter.runAt(path);
  const run = session.load(folder);
  const [unreadable] = run.unreadable;
  if (unreadable) throw new UsageError(`${linter.show(unreadable.place.file)} ${unreadable.cause}. Nothing was saved.`);
  if (!run.packet) throw new UsageError(`${path} has no packet to record against. Start a run with \`ccpelint new\`.`);

  const { file } = run.packet;
  const packet = readText(source, file);
  const isLocalSkill = run.mode === 'local_skill_execution';
  if (
    isLocalSkill &&
    !options.blocked &&
    (options.fromTranscript ?? (typeof options.reply === 'function' ? undefined : options.reply)) !== undefined
  ) {
    throw new UsageError(
      `A local skill has no reply. Fill in ${FILE_NAMES.skill}, then run \`ccpelint record\` without one.`,
    );
  }
  const updated = options.blocked
    ? markBlocked(run, packet, options.blocked === true ? '' : options.blocked)
    : !isLocalSkill
      ? saveReply(session, run, packet, options)
      : run.skill && !isUnfilled(run)
        ? withField(packet, 'execution_status', 'returned')
        : packet;
  if (updated !== packet) replaceFile(file, encodeLike(source.read(file), updated));

  const judgement = new Linter(options).sessionAt(folder).judge();
  return resultOf(judgement.runs.get(folder)!, judgement.tree, linter.show);
}
