// This narrows a lint to what a change in git affects, for --staged, --since and the hook.
import { unlessUnusable } from '../common/errors.js';
import { dirname, isWithin, isWithinAny } from '../common/paths.js';
import type { JudgedRun, Judgement } from '../engine/judge.js';
import type { Finding } from '../model/finding.js';
import { hasRole } from '../queries/file-names.js';
import type { Change } from '../workspace/git/changes.js';
import { filesDiffering } from '../workspace/git/snapshot.js';
import { historyFindings } from './history.js';
import type { OpenProjects } from './open-projects.js';
import type { ProjectReader } from './project-reader.js';
import { type Selection, select } from './selection.js';
import type { Snapshots } from './snapshots.js';

export interface ChangeScope {
  paths?: readonly string[];
  /** Leave out what a touched run had already. */
  onlyNewFindings?: boolean;
}

/** This is a change as one project sees it. */
interface ProjectChange {
  files: string[];
  /** This is unset where the project could not be judged before the change. */
  was?: Judgement;
  /** A run's entry is removed once its findings are reported, so that none is reported twice. */
  history: Map<string, Finding[]>;
  onlyNewFindings: boolean;
}

function isRelevant(reader: ProjectReader, file: string): boolean {
  if (reader.isGovernedBy(file)) return true;
  if (!isWithin(reader.root, file)) return false;
  if (hasRole(file)) return true;
  return isWithinAny(reader.runFolders, file);
}

function isNewSince(findings: readonly Finding[] = []): (finding: Finding) => boolean {
  const keyOf = ({ ruleId, place, message }: Finding): string =>
    `${ruleId} ${place.file} ${message}`;
  const old = new Set(findings.map(keyOf));
  return (finding) => !old.has(keyOf(finding));
}

function affectedRuns({ judgement, runs }: Selection, change: ProjectChange): JudgedRun[] {
  const { was, history } = change;
  const touched = new Set(change.files.map((file) => judgement.tree.runAt(file)?.path));
  const affected: JudgedRun[] = [];
  for (const run of runs) {
    const { path } = run.summary;
    const old = was?.runs.get(path);
    if (!touched.has(path) && !history.has(path) && (!was || old?.verdict === run.verdict))
      continue;
    const own = change.onlyNewFindings
      ? run.findings.filter(isNewSince(old?.findings))
      : run.findings;
    // A receipt may have shown the same rewrite already.
    const fromGit = (history.get(path) ?? []).filter(
      ({ ruleId }) => !own.some((finding) => finding.ruleId === ruleId),
    );
    affected.push({ ...run, findings: [...own, ...fromGit] });
    history.delete(path);
  }
  return affected;
}

function affectedProjectFindings(
  { judgement, targets }: Selection,
  runs: JudgedRun[],
  { files, was, history, onlyNewFindings }: ProjectChange,
): Finding[] {
  const isNew = isNewSince(was?.findings);
  const isTouched = ({ place }: Finding): boolean => !onlyNewFindings && files.includes(place.file);
  const explained = runs.filter(({ summary }) => !onlyNewFindings || !was?.runs.has(summary.path));
  const rejecting = new Set(explained.flatMap(({ inherited }) => inherited));
  const findings = judgement.findings.filter(
    (finding) => isNew(finding) || isTouched(finding) || rejecting.has(finding),
  );
  // The runs that are left in the history were deleted, so the project reports them.
  for (const [path, ofDeletedRun] of history) {
    if (!targets.some((target) => isWithin(target, path))) continue;
    findings.push(...ofDeletedRun);
    history.delete(path);
  }
  return findings;
}

/** Selects the runs that a change touches or whose verdict it alters. `projects` are after it. */
export function selectChanged(
  snapshots: Snapshots,
  projects: OpenProjects,
  change: Change,
  { paths, onlyNewFindings = false }: ChangeScope,
): Selection[] {
  const files = filesDiffering(change.before, change.after);
  const touched = [...files, ...change.steps.flatMap((step) => step.paths)];
  if (touched.length === 0) return [];
  const touchedFolders = new Set(touched.map(dirname));
  const selections = select(
    projects,
    paths,
    (reader) => touched.some((file) => isRelevant(reader, file)),
    (run) => touchedFolders.has(run),
  );
  if (selections.length === 0) return [];
  const earlier = snapshots.open(change.before);
  const judgedBefore = selections.map(({ reader }) =>
    // A project that could not be judged before must not stop the change that mends it.
    unlessUnusable(() => earlier.judge(earlier.readerAtFolder(reader.root), touchedFolders)),
  );
  const history = historyFindings(snapshots, projects, change);

  return selections.map((selection, index) => {
    const ofProject = { files, was: judgedBefore[index], history, onlyNewFindings };
    const runs = affectedRuns(selection, ofProject);
    const projectFindings = affectedProjectFindings(selection, runs, ofProject);
    return { ...selection, runs, projectFindings, targets: [] };
  });
}
