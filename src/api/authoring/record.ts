import { UsageError } from '../../common/errors.js';
import { basename, child } from '../../common/paths.js';
import { resultOf } from '../../engine/results.js';
import type { RunResult } from '../../model/report.js';
import type { Run } from '../../model/run.js';
import { BLOCKED_MISSING_ARTIFACT, BLOCKED_WAITING, FILE_NAMES } from '../../model/vocabulary.js';
import { statementIn } from '../../queries/statements.js';
import { isAccepted } from '../../queries/words.js';
import { operatorAsCarrier } from '../../rules/shared/operator-as-carrier.js';
import { SIGNS_OF_EXECUTION } from '../../rules/skill/skill-record-incomplete.js';
import { readText } from '../../workspace/read-text.js';
import { replaceFile, replaceText, withdraw } from '../../workspace/write.js';
import { Linter } from '../linter.js';
import type { ProjectSession } from '../project-session.js';
import { type WritingOptions, linterForWriting, oneLine } from './common.js';
import { withAddedLine, withCarrierId, withField } from './packet-edits.js';
import { type ReplyOptions, saveReply } from './reply.js';

export interface RecordOptions extends WritingOptions, ReplyOptions {
  /** Mark the run stopped, with a reason if there is one. */
  blocked?: boolean | string;
}

/** Sets aside a result that is not evidence, and returns the packet or notes marked as stopped. */
function markBlocked(session: ProjectSession, run: Run, text: string, reason: string): string {
  if (run.hasResult && isAccepted(session.judge().runs.get(run.path)!.verdict))
    throw new UsageError('The run has an accepted result, so it cannot be marked blocked.');
  const status = [BLOCKED_MISSING_ARTIFACT, BLOCKED_WAITING].find((marker) =>
    reason.startsWith(marker),
  );
  const marked = withField(text, 'execution_status', status ?? BLOCKED_WAITING);
  for (const result of [run.output, run.skill]) if (result) withdraw(result.file);
  return reason && reason !== status
    ? withAddedLine(marked, `- blocked_reason: ${oneLine(reason)}`)
    : marked;
}

function updatedPacket(
  session: ProjectSession,
  run: Run,
  packet: string,
  options: RecordOptions,
): string {
  const { blocked, reply, fromTranscript, carrierId, attest, append } = options;
  if (blocked) return markBlocked(session, run, packet, blocked === true ? '' : blocked);
  const bringsReply =
    (fromTranscript ?? attest ?? (typeof reply === 'function' ? undefined : reply)) !== undefined ||
    append;
  if (run.mode === 'local_skill_execution') {
    if (bringsReply || carrierId !== undefined) {
      throw new UsageError(
        `A local skill has no reply or carrier. Fill in ${FILE_NAMES.skill}, then run \`ccpelint record\` with no option.`,
      );
    }
    const wasExecuted = SIGNS_OF_EXECUTION.some(
      (field) => statementIn(run.skill, field)?.basis === 'label',
    );
    return wasExecuted ? withField(packet, 'execution_status', 'returned') : packet;
  }
  const onlyNamesCarrier = run.output && carrierId !== undefined && !bringsReply;
  if (onlyNamesCarrier && operatorAsCarrier(run))
    throw new UsageError(
      "The run says that its carrier was the operator's own session, and an id does not undo that.",
    );
  return onlyNamesCarrier
    ? withCarrierId(run, packet, carrierId)
    : saveReply(session, run, packet, options);
}

/** Saves a participant's reply byte for byte, or marks the run blocked; brings the packet up to date; and judges the run. */
export function record(path: string, options: RecordOptions = {}): RunResult {
  const linter = linterForWriting(options);
  const { source } = linter.environment;
  const { session, path: folder } = linter.runAt(path);
  const run = session.load(folder);
  const [unreadable] = run.unreadable;
  if (unreadable)
    throw new UsageError(
      `${linter.show(unreadable.place.file)} ${unreadable.reason}. Nothing was saved.`,
    );
  // Without a packet, notes can say that the run stopped, if the folder is still a run once its result is set aside.
  const canBeNoted =
    options.blocked && (run.prompt !== undefined || session.discovery.isRunPosition(folder));
  if (!run.packet && !canBeNoted)
    throw new UsageError(
      `${path} has no packet to record against. Start a run with \`ccpelint new\`.`,
    );

  const file =
    (run.packet ?? run.notes.find((each) => /\.md$/i.test(each.file)))?.file ??
    child(folder, FILE_NAMES.notes);
  const written = [file, run.output?.file ?? ''].map(basename);
  const link = session.discovery.runs
    .get(folder)!
    .entries.find(({ name, kind }) => kind === 'link' && written.includes(name));
  if (link)
    throw new UsageError(
      `${link.name} is a link, so writing to it could change another file. Nothing was saved.`,
    );

  const exists = source.kind(file) === 'file';
  const text = exists ? readText(source, file) : '# Run Notes\n';
  const updated = updatedPacket(session, run, text, options);
  if (updated !== text) (exists ? replaceText : replaceFile)(file, updated);

  const judgement = new Linter(options).sessionAt(folder).judge();
  return resultOf(judgement.runs.get(folder)!, judgement.tree, linter.show);
}
