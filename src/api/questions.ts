import { UsageError } from '../common/errors.js';
import { checklistOf } from '../engine/checklist.js';
import { diagnosisOf } from '../engine/diagnosis.js';
import { preflightOf } from '../engine/preflight.js';
import { resultOf } from '../engine/results.js';
import { countedFactsOf, decidingFactsAmong, uncountedLinesOf } from '../engine/run-account.js';
import type { Checklist, Diagnosis, GateAnswer, Preflight, RunAccount } from '../model/answers.js';
import type { Place } from '../model/place.js';
import type { RunResult } from '../model/report.js';
import type { Verdict } from '../model/vocabulary.js';
import { isSynthesis } from '../queries/run-kinds.js';
import { canWrite } from '../workspace/write.js';
import { noRunsIn, selectRuns } from './lint.js';
import { Linter, type Selection } from './linter.js';
import type { Options } from './options.js';
import type { ProjectSession } from './project-session.js';
import { shownIn } from './shown.js';

export interface GateOptions extends Options {
  /** Also accept a synthesis. */
  acceptSynthesis?: boolean;
  /** Participants that must each have a formal run among those asked about. */
  require?: readonly string[];
  /** Accept only runs that their carriers' transcripts corroborate. */
  requireCorroboration?: boolean;
}

const resultsOf = (linter: Linter, { judgement, runs }: Selection): RunResult[] =>
  runs.map((run) => resultOf(run, judgement.tree, linter.show));

/** May I rely on these runs? No severity, ignore or baseline changes the answer. */
export function gate(paths: readonly string[], options: GateOptions = {}): GateAnswer {
  if (paths.length === 0) throw new UsageError('Name the runs to rely on: ccpelint gate <run…>');
  const impliesTranscripts = options.requireCorroboration && !options.transcriptsDirs?.length;
  const linter = new Linter(impliesTranscripts ? { ...options, transcripts: true } : options);
  const selections = linter.select(paths);
  // A path that holds no run must not pass on the strength of the others.
  for (const path of [paths].flat()) if (!linter.holdsRuns(path)) throw noRunsIn([path]);

  const runs = selections
    .flatMap((selection) => resultsOf(linter, selection))
    .map((run) => {
      const isAccepted =
        run.verdict === 'formal' ||
        (run.verdict === 'synthesis' && options.acceptSynthesis === true);
      return {
        ...run,
        accepted:
          isAccepted && (!options.requireCorroboration || run.corroboration === 'corroborated'),
      };
    });
  const present = new Set(
    runs
      .filter(({ accepted, verdict }) => accepted && verdict === 'formal')
      .map(({ participantId }) => participantId),
  );
  const missingParticipants = [options.require ?? []].flat().filter((id) => !present.has(id));
  return {
    version: 1,
    passed: runs.every(({ accepted }) => accepted) && missingParticipants.length === 0,
    runs,
    missingParticipants,
  };
}

export interface StatusOptions extends Options {
  paths?: readonly string[];
  verdicts?: readonly Verdict[];
  participants?: readonly string[];
  allowEmpty?: boolean;
}

/** Each run's verdict, without the findings. */
export function status(options: StatusOptions = {}): { version: 1; runs: RunResult[] } {
  const { verdicts = [], participants = [] } = options;
  const linter = new Linter(options);
  const runs = selectRuns(linter, options)
    .flatMap((selection) => resultsOf(linter, { ...selection, runs: shownIn(selection).runs }))
    .filter(
      ({ verdict, participantId }) =>
        (verdicts.length === 0 || verdicts.includes(verdict)) &&
        (participants.length === 0 || participants.includes(participantId ?? '')),
    );
  return { version: 1, runs };
}

/** Why does this run have its verdict? Each fact that it rests on, and what was not understood. */
export function show(path: string, options: Options = {}): RunAccount {
  const linter = new Linter(options);
  const { session, path: folder } = linter.runAt(path);
  const { runs, tree } = session.judge();
  const run = session.load(folder);
  const shown = <Item extends Place>(item: Item): Item => ({
    ...item,
    file: linter.show(item.file),
  });
  return {
    version: 1,
    ...resultOf(runs.get(folder)!, tree, linter.show),
    facts: decidingFactsAmong(countedFactsOf(run)).map(shown),
    notUnderstood: uncountedLinesOf(run).map(shown),
  };
}

/** Both of the protocol's validation checklists for one run. */
export function checklist(path: string, options: Options = {}): Checklist {
  const linter = new Linter({ ...options, checklists: true });
  const run = linter.runAt(path);
  const judgement = run.session.judge();
  const judged = judgement.runs.get(run.path)!;
  return {
    version: 1,
    run: linter.show(run.path),
    verdict: judged.verdict,
    items: checklistOf(judged, judgement, linter.show),
  };
}

/** Only a synthesis depends on other runs before it is launched, so only for one are they judged. */
export function preflightAt(linter: Linter, session: ProjectSession, path: string): Preflight {
  const run = session.load(path);
  const { project } = session.loaded;
  return preflightOf(
    run,
    project,
    isSynthesis(run) ? session.judge().tree : undefined,
    linter.show,
  );
}

/** Is this run ready to launch? */
export function preflight(path: string, options: Options = {}): Preflight {
  const linter = new Linter(options);
  const run = linter.runAt(path);
  return preflightAt(linter, run.session, run.path);
}

/** Is this project's environment ready for invocations? `require` names the participants that it means to invoke. */
export function doctor(
  options: Options & { path?: string; require?: readonly string[] } = {},
): Diagnosis {
  const linter = new Linter(options);
  const { source } = linter.environment;
  const { project } = linter.sessionAt(linter.existing(options.path ?? '.')).loaded;
  const surroundings = {
    hasRunRoot: project.runRoot !== undefined && source.kind(project.runRoot.path) === 'folder',
    canWriteRegistry:
      options.files !== undefined ||
      (project.registry !== undefined && canWrite(project.registry.file)),
    planned: options.require ?? [],
  };
  return diagnosisOf(project, surroundings, linter.show);
}
