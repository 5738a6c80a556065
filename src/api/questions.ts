import { UsageError } from '../common/errors.js';
import { placeAt } from '../common/places.js';
import { judgedRunAt } from '../engine/judge.js';
import { AGENT_NAMES } from '../model/agents.js';
import type { Checklist, Diagnosis, GateAnswer, Preflight, RunAccount } from '../model/answers.js';
import type { RunResult } from '../model/report.js';
import type { Verdict } from '../model/vocabulary.js';
import { accountOf } from '../report/account.js';
import { checklistOf } from '../report/checklist.js';
import { diagnosisOf } from '../report/diagnosis.js';
import { type GateDemands, gateAnswerOf } from '../report/gate.js';
import { preflightOf } from '../report/preflight.js';
import { resultOf } from '../report/results.js';
import { shownIn } from '../report/shown.js';
import type { Tree } from '../rules/tree.js';
import { agentSetupOf } from '../session/agent-setup.js';
import { OpenProjects } from '../session/open-projects.js';
import { onlyRunAt, requireRunsInEach, select, selectRuns } from '../session/selection.js';
import { withTranscriptsByDefault } from '../session/transcript-folders.js';
import type { Options } from '../workspace/options.js';
import { canWrite } from '../workspace/write.js';

export interface GateOptions extends Options, GateDemands {}

/** May I rely on these runs? No severity, ignore or baseline changes the answer. */
export function gate(paths: readonly string[], options: GateOptions = {}): GateAnswer {
  if (paths.length === 0) throw new UsageError('Name the runs to rely on: ccpelint gate <run…>');
  if (options.requireCorroboration && options.transcripts === false)
    throw new UsageError('Corroboration cannot be required while transcripts are turned off.');
  const projects = new OpenProjects(withTranscriptsByDefault(options));
  const selections = select(projects, paths);
  requireRunsInEach(projects, paths, selections);

  const results = selections.flatMap(({ runs, judgement }) =>
    runs.map((run) => resultOf(run, judgement.tree, projects.show)),
  );
  return gateAnswerOf(results, options);
}

export interface StatusOptions extends Options {
  paths?: readonly string[];
  verdicts?: readonly Verdict[];
  participants?: readonly string[];
  allowEmpty?: boolean;
}

/** Returns each run's verdict, without the findings. */
export function status(options: StatusOptions = {}): { version: 1; runs: RunResult[] } {
  const { verdicts = [], participants = [] } = options;
  const projects = new OpenProjects(options);
  const runs: RunResult[] = [];
  for (const selection of selectRuns(projects, options)) {
    for (const run of shownIn(selection).runs) {
      const { participantId = '' } = run.summary;
      if (verdicts.length > 0 && !verdicts.includes(run.verdict)) continue;
      if (participants.length > 0 && !participants.includes(participantId)) continue;
      runs.push(resultOf(run, selection.judgement.tree, projects.show));
    }
  }
  return { version: 1, runs };
}

/** Why does this run have its verdict? The answer also lists what was not understood. */
export function show(path: string, options: Options = {}): RunAccount {
  const projects = new OpenProjects(withTranscriptsByDefault(options));
  const { reader, folder } = onlyRunAt(projects, path);
  return accountOf(reader.readRun(folder), projects.judge(reader, [folder]), projects.show);
}

/** Answers both of the protocol's validation checklists for one run. */
export function checklist(path: string, options: Options = {}): Checklist {
  const projects = new OpenProjects({ ...options, checklists: true, corroboratesOnRequest: true });
  const { reader, folder } = onlyRunAt(projects, path);
  const judgement = projects.judge(reader, [folder]);
  const run = judgedRunAt(judgement, folder);

  const items = checklistOf(run, judgement, projects.show);
  return { version: 1, run: projects.show(folder), verdict: run.verdict, items };
}

/** Is this run ready to launch? */
export function preflight(path: string, options: Options = {}): Preflight {
  const projects = new OpenProjects(options);
  const { reader, folder } = onlyRunAt(projects, path);
  const tree = (): Tree => projects.judge(reader).tree;
  return preflightOf(reader.readRun(folder), reader.project, tree, projects.show);
}

export interface DoctorOptions extends Options {
  path?: string;
  /** The project means to invoke these participants. */
  require?: readonly string[];
}

/** Is this project's environment ready for invocations? */
export function doctor(options: DoctorOptions = {}): Diagnosis {
  const projects = new OpenProjects(options);
  const { paths, source } = projects;
  const { project } = projects.readerAt(paths.existing(options.path ?? '.'));
  const { registry, runRoot } = project;
  const isInMemory = options.files !== undefined;
  return diagnosisOf(
    {
      project,
      place: registry?.start ?? placeAt(project.root),
      hasRunRoot: runRoot !== undefined && source.kind(runRoot.path) === 'folder',
      canWriteRegistry: isInMemory || (registry !== undefined && canWrite(registry.file)),
      planned: options.require ?? [],
      show: projects.show,
    },
    AGENT_NAMES.map((agent) => agentSetupOf(projects, project.root, agent)),
  );
}
