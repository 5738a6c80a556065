// These two questions are about whole stages: may I go on, and what is left to do?
import { UsageError } from '../common/errors.js';
import { quote } from '../common/text.js';
import { judgedRunAt } from '../engine/judge.js';
import type { SignerOf } from '../engine/reliance/approvals.js';
import { didYouMean } from '../messages/nearest.js';
import type {
  GateAnswer,
  GateDemands,
  RunStatus,
  StageStatus,
  StatusAnswer,
} from '../model/gate.js';
import type { Verdict } from '../model/vocabulary.js';
import { type StageChoice, isChosen, settingsOfStage, stageKeyOf } from '../queries/stages.js';
import { Gate, type Gated, gateAnswerOf, withStage } from '../report/gate.js';
import { shownIn } from '../report/shown.js';
import { stagesOf, statusOfRun } from '../report/status.js';
import { OpenProjects } from '../session/open-projects.js';
import { relianceOn, signerCheckOf } from '../session/reliance.js';
import { type Selection, requireRunsInEach, select, selectRuns } from '../session/selection.js';
import { withTranscriptsByDefault } from '../session/transcript-folders.js';
import type { Options, TrustOptions } from '../workspace/options.js';

export interface GateOptions extends Options, TrustOptions, StageChoice, GateDemands {}

/** A name that no run and no config has is a slip, and must not look like an answer. */
function requireKnownNames(selections: Selection[], { workflow, stage }: StageChoice): void {
  const runs = selections.flatMap(({ judgement }) => judgement.tree.runs);
  const configured = selections.flatMap(({ reader }) => Object.keys(reader.config.stages ?? {}));
  const refuse = (what: string, name: string, known: (string | undefined)[]): never => {
    const hint = didYouMean(name, [...new Set(known.flatMap((each) => each ?? []))]);
    throw new UsageError(`No run is of the ${what} ${quote(name)}.${hint}`);
  };
  const isConfigured = selections.some(({ reader }) => settingsOfStage(reader.config, stage));
  if (stage !== undefined && !isConfigured && !runs.some((run) => isChosen(run, { stage })))
    refuse('stage', stage, [...configured, ...runs.map((run) => run.stage)]);
  if (workflow !== undefined && !runs.some((run) => isChosen(run, { workflow })))
    refuse(
      'workflow',
      workflow,
      runs.map((run) => run.workflow),
    );
}

/** Transcripts are read only for the runs that the workflow and stage choose. */
function selectChosen(
  projects: OpenProjects,
  paths: readonly string[],
  choice: StageChoice,
): Selection[] {
  // A stage is the whole project's, in whichever of its folders the question is asked.
  const scope = paths.length > 0 ? paths : [projects.readerAt(projects.environment.cwd).root];
  const selections = select(projects, scope, undefined, () => false);
  requireKnownNames(selections, choice);
  return selections.map(({ reader, runs, targets }) => {
    const chosen = runs.map(({ summary }) => summary).filter((run) => isChosen(run, choice));
    const folders = chosen.map(({ path }) => path);
    const judgement = projects.judge(reader, folders);
    return {
      reader,
      judgement,
      targets,
      runs: folders.map((path) => judgedRunAt(judgement, path)),
    };
  });
}

/** A stage is done in each workflow apart. Runs that the caller names all count together. */
function groupsOf(gated: Gated[], { stage }: StageChoice): Gated[] {
  const filled = gated.filter(({ runs }) => runs.length > 0);
  if (stage !== undefined && filled.length > 0) return filled;
  return [
    { runs: gated.flatMap(({ runs }) => runs), formal: gated.flatMap(({ formal }) => formal) },
  ];
}

/** May I rely on these runs? No severity, ignore or baseline changes the answer. */
export function gate(paths: readonly string[], options: GateOptions = {}): GateAnswer {
  const { workflow, stage, requireCorroboration, transcripts, signers } = options;
  const isChoosing = workflow !== undefined || stage !== undefined;
  if (paths.length === 0 && !isChoosing)
    throw new UsageError(
      'Name the runs to rely on, or a stage: ccpelint gate <run…> or --stage <name>',
    );
  if (requireCorroboration && transcripts === false && signers === undefined)
    throw new UsageError('Corroboration cannot be required while transcripts are turned off.');
  const projects = new OpenProjects(withTranscriptsByDefault(options));
  const signerOf = signerCheckOf(projects.paths, options);
  const selections = isChoosing ? selectChosen(projects, paths, options) : select(projects, paths);
  if (!isChoosing) requireRunsInEach(projects, paths, selections);

  const gated: Gated[] = [];
  const required = new Set([options.require ?? []].flat());
  for (const selection of selections) {
    const demands = withStage(options, settingsOfStage(selection.reader.config, stage));
    for (const id of demands.require ?? []) required.add(id);
    const ofProject = new Gate(relianceOn(selection, signerOf), selection.runs, projects.show);
    const groups = stage === undefined ? [selection.runs] : ofProject.byWorkflow(selection.runs);
    gated.push(...groups.map((runs) => ofProject.judge(runs, demands)));
  }
  return gateAnswerOf(groupsOf(gated, options), [...required], projects.show);
}

export interface StatusOptions extends Options, TrustOptions, StageChoice {
  paths?: readonly string[];
  verdicts?: readonly Verdict[];
  participants?: readonly string[];
  allowEmpty?: boolean;
}

function statusIn(
  projects: OpenProjects,
  selection: Selection,
  options: StatusOptions,
  signerOf?: SignerOf,
): { runs: RunStatus[]; stages: StageStatus[] } {
  const { verdicts = [], participants = [] } = options;
  const { config, root } = selection.reader;
  const listed = shownIn(selection).runs.filter(({ summary, verdict }) => {
    if (verdicts.length > 0 && !verdicts.includes(verdict)) return false;
    if (participants.length > 0 && !participants.includes(summary.participantId ?? ''))
      return false;
    return isChosen(summary, options);
  });
  // A stage is done or not by all of its runs, whichever of them are listed.
  const keys = new Set(listed.map(({ summary }) => stageKeyOf(summary)));
  const isWhole = selection.targets.includes(root) && verdicts.length + participants.length === 0;
  const staged = [...selection.judgement.runs.values()].filter(
    ({ summary }) => isChosen(summary, options) && settingsOfStage(config, summary.stage),
  );
  const runs = [...new Set([...listed, ...staged])];
  const gate = new Gate(relianceOn({ ...selection, runs }, signerOf), runs, projects.show);
  const stages = stagesOf(staged, gate, config, projects.show).filter(
    (each) => keys.has(stageKeyOf(each)) || (isWhole && isChosen(each, { stage: options.stage })),
  );
  return { runs: listed.map((run) => statusOfRun(run, gate, config)), stages };
}

/** Returns each run's verdict, freshness and next action, and whether each stage is done. */
export function status(options: StatusOptions = {}): StatusAnswer {
  const projects = new OpenProjects(options);
  const signerOf = signerCheckOf(projects.paths, options);
  const selections = selectRuns(projects, options);
  requireKnownNames(selections, options);
  const parts = selections.map((selection) => statusIn(projects, selection, options, signerOf));
  return {
    version: 1,
    runs: parts.flatMap(({ runs }) => runs),
    stages: parts.flatMap(({ stages }) => stages),
  };
}
