import { placeAt } from '../common/places.js';
import { judgedRunAt } from '../engine/judge.js';
import { AGENT_NAMES } from '../model/agents.js';
import type { Checklist, Diagnosis, Preflight, RunAccount } from '../model/answers.js';
import { accountOf } from '../report/account.js';
import { checklistOf } from '../report/checklist.js';
import { diagnosisOf } from '../report/diagnosis.js';
import { preflightOf } from '../report/preflight.js';
import type { Tree } from '../rules/tree.js';
import { agentSetupOf } from '../session/agent-setup.js';
import { OpenProjects } from '../session/open-projects.js';
import { relianceOn, signerCheckOf } from '../session/reliance.js';
import { onlyRunAt } from '../session/selection.js';
import { withTranscriptsByDefault } from '../session/transcript-folders.js';
import type { Options, TrustOptions } from '../workspace/options.js';
import { canWrite } from '../workspace/write.js';

/** Why does this run have its verdict? The answer also lists what was not understood. */
export function show(path: string, options: Options & TrustOptions = {}): RunAccount {
  const projects = new OpenProjects(withTranscriptsByDefault(options));
  const { reader, folder } = onlyRunAt(projects, path);
  const judgement = projects.judge(reader, [folder]);
  const runs = [judgedRunAt(judgement, folder)];
  const reliance = relianceOn({ reader, judgement, runs }, signerCheckOf(projects.paths, options));
  return accountOf(reader.readRun(folder), reliance, projects.show);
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
