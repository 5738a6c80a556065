import { UsageError } from '../common/errors.js';
import { basename, child } from '../common/paths.js';
import { MARKDOWN_FILE } from '../common/patterns.js';
import { judgedRunAt } from '../engine/judge.js';
import { SIGNS_OF_EXECUTION } from '../model/fields.js';
import type { Run } from '../model/run.js';
import { BLOCKED_MISSING_ARTIFACT, BLOCKED_WAITING, FILE_NAMES } from '../model/vocabulary.js';
import { statementIn } from '../queries/statements.js';
import { isAccepted } from '../queries/words.js';
import { operatorAsCarrier } from '../rules/shared/operator-as-carrier.js';
import type { OpenProjects } from '../session/open-projects.js';
import type { ProjectReader } from '../session/project-reader.js';
import { onlyRunAt } from '../session/selection.js';
import type { LoadedRun } from '../workspace/load-run.js';
import { readText } from '../workspace/read-text.js';
import type { FileSource } from '../workspace/source.js';
import type { Staging } from '../workspace/staging.js';
import { writingIn } from '../workspace/write.js';
import { oneLine } from './names.js';
import type { RecordOptions, ReplyOptions } from './options.js';
import { withAddedLine, withCarrierId, withField } from './packet-edits.js';
import { replyInTranscript, withoutEnvelope } from './reply.js';
import { type LockedRun, saveReply } from './save-reply.js';
import { witnessedFacts } from './witnessed-facts.js';

/** Sets aside a result that is not evidence, and marks the packet or notes as stopped. */
function markBlocked({ run, staging, editPacket }: LockedRun, reason: string): void {
  const status = [BLOCKED_MISSING_ARTIFACT, BLOCKED_WAITING].find((marker) =>
    reason.startsWith(marker),
  );
  for (const result of [run.output, run.skill]) if (result) staging.withdraw(result.file);
  editPacket((text) => {
    const marked = withField(text, 'execution_status', status ?? BLOCKED_WAITING);
    if (!reason || reason === status) return marked;
    return withAddedLine(marked, `- blocked_reason: ${oneLine(reason)}`);
  });
}

/** A caller who named a file or gave a text means it as the reply, even if it is empty. */
function bringsReply(bytes: Uint8Array, { reply, attest, append }: ReplyOptions): boolean {
  if (bytes.length > 0 || append || attest !== undefined) return true;
  return reply !== undefined && typeof reply !== 'function';
}

function markSkillExecuted({ run, editPacket }: LockedRun): void {
  const wasExecuted = SIGNS_OF_EXECUTION.some(
    (field) => statementIn(run.skill, field)?.basis === 'label',
  );
  if (wasExecuted) editPacket((packet) => withField(packet, 'execution_status', 'returned'));
}

function nameCarrier({ reader, run, editPacket }: LockedRun, id: string): void {
  // `noteWitnessedFacts` notes an id that the transcripts show to be the carrier's.
  if (run.carriers.length > 0 && reader.corroborate(run)?.carrierId === id.toLowerCase()) return;
  if (operatorAsCarrier(run)) {
    throw new UsageError(
      "The run says that its carrier was the operator's own session, " +
        'and an id does not undo that.',
    );
  }
  editPacket((packet) => withCarrierId(run, packet, id));
}

function stageOutcome(locked: LockedRun, bytes: Uint8Array, options: RecordOptions): void {
  const { blocked, carrierId } = options;
  if (blocked) return markBlocked(locked, blocked === true ? '' : blocked);
  const hasReply = bringsReply(bytes, options);
  if (locked.run.mode === 'local_skill_execution') {
    if (!hasReply && carrierId === undefined) return markSkillExecuted(locked);
    throw new UsageError(
      `A local skill has no reply or carrier. Fill in ${FILE_NAMES.skill}, ` +
        'then run `ccpelint record` with no option and no input. Nothing was saved.',
    );
  }
  if (!hasReply && locked.run.output && carrierId !== undefined)
    return nameCarrier(locked, carrierId);
  saveReply(locked, bytes, options);
}

function refuseLinks(source: FileSource, run: Run, files: string[]): void {
  const names = files.map(basename);
  const entries = source.list(run.path);
  const link = entries.find(({ name, kind }) => kind === 'link' && names.includes(name));
  if (!link) return;
  throw new UsageError(
    `${link.name} is a link, so writing to it could change another file. Nothing was saved.`,
  );
}

function lockedRunOf(reader: ProjectReader, run: LoadedRun, staging: Staging): LockedRun {
  const { source } = reader.environment;
  const record = run.packet ?? run.notes.find((notes) => MARKDOWN_FILE.test(notes.file));
  const file = record?.file ?? child(run.path, FILE_NAMES.notes);
  refuseLinks(source, run, [file, run.output?.file ?? '']);
  const editPacket: LockedRun['editPacket'] = (edit) => {
    if (!record) return staging.create(file, edit('# Run Notes\n'));
    const text = readText(source, file);
    const updated = edit(text);
    if (updated !== text) staging.replaceText(file, updated);
  };
  return { reader, run, staging, editPacket };
}

function requireRecordable(projects: OpenProjects, run: Run, { blocked }: RecordOptions): void {
  const { source, show } = projects;
  const [unreadable] = run.unreadable;
  if (unreadable) {
    const { place, reason } = unreadable;
    throw new UsageError(`${show(place.file)} ${reason}. Nothing was saved.`);
  }
  // Notes can say that a run without a packet stopped, if it is still a run without its result.
  const canBeNoted =
    blocked && (run.prompt !== undefined || projects.readerAt(run.path).isRunPosition(run.path));
  if (!run.packet && !canBeNoted) {
    throw new UsageError(
      `${show(run.path)} has no packet to record against. Start a run with \`ccpelint new\`.`,
    );
  }
  if (!blocked || !run.hasResult) return;
  const now = projects.after([run.path], source);
  if (isAccepted(judgedRunAt(now.judge(now.readerAt(run.path), [run.path]), run.path).verdict))
    throw new UsageError('The run has an accepted result, so it cannot be marked blocked.');
}

function noteWitnessedFacts(reader: ProjectReader, folder: string): void {
  const facts = witnessedFacts(reader, reader.readRunAnew(folder));
  if (facts.length === 0) return;
  writingIn(folder, (staging) => {
    lockedRunOf(reader, reader.readRunAnew(folder), staging).editPacket((packet) =>
      facts.reduce((text, [field, value]) => withField(text, field, value), packet),
    );
  });
}

/** Records how a run ended, and returns the run's folder. `offered` is the caller's reply. */
export function recordOutcome(
  projects: OpenProjects,
  path: string,
  offered: Uint8Array,
  options: RecordOptions,
): string {
  const { blocked, fromTranscript } = options;
  if (offered.length > 0 && (blocked || fromTranscript !== undefined)) {
    const option = blocked ? '--blocked' : '--from-transcript';
    throw new UsageError(`A reply was given, and ${option} would not save it. Nothing was saved.`);
  }
  const { reader, folder } = onlyRunAt(projects, path);
  const { bytes, id } =
    fromTranscript === undefined
      ? withoutEnvelope(offered)
      : replyInTranscript(reader, reader.readRun(folder), fromTranscript, options.append === true);
  const carrierId = fromTranscript === undefined ? (options.carrierId ?? id) : id;
  // --blocked needs a verdict. With the other runs judged first, the lock is held more briefly.
  if (blocked) projects.judge(reader, [folder]);

  writingIn(folder, (staging) => {
    const run = reader.readRunAnew(folder);
    requireRecordable(projects, run, options);
    stageOutcome(lockedRunOf(reader, run, staging), bytes, { ...options, carrierId });
  });
  if (!blocked) noteWitnessedFacts(reader, folder);
  return folder;
}
