import { decide } from '../authoring/approve.js';
import { mendedPackets, saveMended } from '../authoring/fix.js';
import { setUpProject } from '../authoring/init.js';
import { writeRun } from '../authoring/new-run.js';
import { writeTurn } from '../authoring/new-turn.js';
import type {
  ApproveOptions,
  InitOptions,
  NewRunOptions,
  NewTurn,
  NewTurnOptions,
  RecordOptions,
  RegisterOptions,
  Registered,
  SetUp,
} from '../authoring/options.js';
import { recordOutcome } from '../authoring/record.js';
import { registerArtifacts } from '../authoring/register.js';
import { offeredReply } from '../authoring/reply.js';
import { UsageError } from '../common/errors.js';
import { judgedRunAt } from '../engine/judge.js';
import type { Edit } from '../model/edit.js';
import type { RunResult } from '../model/report.js';
import type { Mode } from '../model/vocabulary.js';
import { resultOf, withShownFile } from '../report/results.js';
import { OpenProjects } from '../session/open-projects.js';
import { relianceOn } from '../session/reliance.js';
import { onlyRunAt, selectRuns } from '../session/selection.js';
import { withTranscriptsByDefault } from '../session/transcript-folders.js';
import { type WritingOptions, requireDisk } from '../workspace/options.js';
import type { LintOptions } from './lint-options.js';

const openForWriting = (options: WritingOptions): OpenProjects =>
  new OpenProjects(requireDisk(options));

/** Creates whichever of the registry, the invocation policy and the run root the folder lacks. */
export function init(options: InitOptions = {}): SetUp {
  const projects = openForWriting(options);
  const { created, updated } = setUpProject(projects, options);
  return { created: created.map(projects.show), updated: updated.map(projects.show) };
}

/** Adds participants to the registry from their artifacts. It adds all of them or none. */
export function register(paths: readonly string[], options: RegisterOptions = {}): Registered[] {
  if (paths.length === 0) {
    throw new UsageError('Name the artifacts to register: ccpelint register <artifact…>');
  }
  return registerArtifacts(openForWriting(options), paths, options);
}

/**
 * Writes the packet and prompt of a new run, and returns its folder. It never writes an output. The
 * participant may be left out where a superseded run gives it.
 */
export function newRun(
  participantId: string | undefined,
  options: NewRunOptions,
): { run: string; mode: Mode } {
  return writeRun(openForWriting(options), { ...options, participantId });
}

/** Writes the prompt of a later turn for the carrier that gave a run's reply. */
export function newTurn(path: string, options: NewTurnOptions): NewTurn {
  return writeTurn(openForWriting(options), path, options);
}

function resultAfterWriting(before: OpenProjects, folder: string): RunResult {
  const projects = before.after([folder], before.source);
  const reader = projects.readerAt(folder);
  const judgement = projects.judge(reader, [folder]);
  const run = judgedRunAt(judgement, folder);
  return resultOf(run, relianceOn({ reader, judgement, runs: [run] }), projects.show);
}

/** Saves a reply byte for byte with a receipt, or marks the run blocked, and judges the run. */
export function record(path: string, options: RecordOptions = {}): RunResult {
  // A participant may take minutes to end its reply, and the run may change until then.
  const offered = offeredReply(options);
  const before = openForWriting(withTranscriptsByDefault(options));
  return resultAfterWriting(before, recordOutcome(before, path, offered, options));
}

/** Records the owner's approval or refusal of a run's result, as its receipt has it. */
export function approve(path: string, options: ApproveOptions = {}): RunResult {
  const before = openForWriting(withTranscriptsByDefault(options));
  return resultAfterWriting(before, decide(before, path, options));
}

/** A local skill has a record in place of a reply. */
export function takesReply(path: string, options: WritingOptions): boolean {
  const { reader, folder } = onlyRunAt(openForWriting(options), path);
  return reader.readRun(folder).mode !== 'local_skill_execution';
}

/** Mends packets in ways that add no evidence and change no verdict, and returns the edits. */
export function fix(options: LintOptions & { dryRun?: boolean } = {}): Edit[] {
  const projects = options.dryRun ? new OpenProjects(options) : openForWriting(options);
  const packets = selectRuns(projects, options).flatMap((each) => mendedPackets(projects, each));
  const written = options.dryRun ? packets : packets.filter((each) => saveMended(projects, each));
  const edits = written.flatMap((packet) => packet.edits);
  return edits.map((edit) => ({ ...edit, place: withShownFile(edit.place, projects.show) }));
}
