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
import { readText } from '../workspace/read-text.js';
import type { FolderEntry } from '../workspace/source.js';
import { replaceFile, replaceText, withdraw } from '../workspace/write.js';
import { oneLine } from './names.js';
import type { RecordOptions, ReplyOptions } from './options.js';
import { withAddedLine, withCarrierId, withField } from './packet-edits.js';
import { saveReply } from './reply.js';

/** Sets aside a result that is not evidence, and returns the packet or notes marked as stopped. */
function markBlocked(run: Run, text: string, reason: string): string {
  const status = [BLOCKED_MISSING_ARTIFACT, BLOCKED_WAITING].find((marker) =>
    reason.startsWith(marker),
  );
  const marked = withField(text, 'execution_status', status ?? BLOCKED_WAITING);
  for (const result of [run.output, run.skill]) if (result) withdraw(result.file);
  if (!reason || reason === status) return marked;
  return withAddedLine(marked, `- blocked_reason: ${oneLine(reason)}`);
}

/** A function only offers a reply in case one is needed, so it does not count here. */
function bringsReply({ reply, fromTranscript, attest, append }: ReplyOptions): boolean {
  if (append || fromTranscript !== undefined || attest !== undefined) return true;
  return reply !== undefined && typeof reply !== 'function';
}

function packetAfterSkill(run: Run, packet: string, options: ReplyOptions): string {
  if (bringsReply(options) || options.carrierId !== undefined) {
    throw new UsageError(
      `A local skill has no reply or carrier. Fill in ${FILE_NAMES.skill}, ` +
        'then run `ccpelint record` with no option.',
    );
  }
  const wasExecuted = SIGNS_OF_EXECUTION.some(
    (field) => statementIn(run.skill, field)?.basis === 'label',
  );
  return wasExecuted ? withField(packet, 'execution_status', 'returned') : packet;
}

function updatedPacket(
  reader: ProjectReader,
  run: Run,
  packet: string,
  options: RecordOptions,
): string {
  const { blocked, carrierId } = options;
  if (blocked) return markBlocked(run, packet, blocked === true ? '' : blocked);
  if (run.mode === 'local_skill_execution') return packetAfterSkill(run, packet, options);
  const onlyNamesCarrier = run.output && carrierId !== undefined && !bringsReply(options);
  if (!onlyNamesCarrier) return saveReply(reader, run, packet, options);
  if (operatorAsCarrier(run)) {
    throw new UsageError(
      "The run says that its carrier was the operator's own session, " +
        'and an id does not undo that.',
    );
  }
  return withCarrierId(run, packet, carrierId);
}

function refuseLinks(entries: FolderEntry[], files: string[]): void {
  const names = files.map(basename);
  const link = entries.find(({ name, kind }) => kind === 'link' && names.includes(name));
  if (!link) return;
  throw new UsageError(
    `${link.name} is a link, so writing to it could change another file. Nothing was saved.`,
  );
}

/** Records how a run ended, and returns the run's folder. */
export function recordOutcome(
  projects: OpenProjects,
  path: string,
  options: RecordOptions,
): string {
  const { source, show } = projects;
  const { reader, folder } = onlyRunAt(projects, path);
  const run = reader.readRun(folder);
  const [unreadable] = run.unreadable;
  if (unreadable) {
    const { place, reason } = unreadable;
    throw new UsageError(`${show(place.file)} ${reason}. Nothing was saved.`);
  }
  // Notes can say that a run without a packet stopped, if it is still a run without its result.
  const canBeNoted = options.blocked && (run.prompt !== undefined || reader.isRunPosition(folder));
  if (!run.packet && !canBeNoted) {
    throw new UsageError(
      `${path} has no packet to record against. Start a run with \`ccpelint new\`.`,
    );
  }

  const record = run.packet ?? run.notes.find((notes) => MARKDOWN_FILE.test(notes.file));
  const file = record?.file ?? child(folder, FILE_NAMES.notes);
  refuseLinks(reader.entriesOfRun(folder), [file, run.output?.file ?? '']);
  const mayLoseResult = options.blocked && run.hasResult;
  if (mayLoseResult && isAccepted(judgedRunAt(projects.judge(reader), folder).verdict)) {
    throw new UsageError('The run has an accepted result, so it cannot be marked blocked.');
  }

  const exists = source.kind(file) === 'file';
  const text = exists ? readText(source, file) : '# Run Notes\n';
  const updated = updatedPacket(reader, run, text, options);
  if (updated === text) return folder;
  if (exists) replaceText(file, updated);
  else replaceFile(file, updated);
  return folder;
}
