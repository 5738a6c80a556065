import { addTo } from '../common/collections.js';
import { unlessUnusable } from '../common/errors.js';
import { basename, dirname, isWithin, upwardFrom } from '../common/paths.js';
import { placeAt } from '../common/places.js';
import { withoutSpace } from '../common/text.js';
import type { Fault } from '../engine/check-run.js';
import type { JudgedRun, Judgement } from '../engine/judge.js';
import type { Reply } from '../model/record.js';
import { roleOfFile } from '../queries/file-names.js';
import { RULES } from '../rules/index.js';
import type { ResultState } from '../rules/rule.js';
import type { Change } from '../workspace/git.js';
import { governsEveryRun } from './dependencies.js';
import type { Linter, Selection } from './linter.js';
import type { ProjectSession } from './project-session.js';

const CHANGE_RULES = RULES.filter((rule) => rule.scope === 'change');

function resultStateAt(linter: Linter, path: string): ResultState | undefined {
  const session = linter.sessionAtFolder(path);
  if (!session.discovery.runs.has(path)) return undefined;
  const { participantId, runId, anchor, skill, output, unreadable } = session.load(path);
  const unread = unreadable.find(({ place }) => roleOfFile(basename(place.file)) === 'output');
  return {
    identity: `${participantId} ${runId}`,
    anchor,
    hasSkillRecord: skill !== undefined,
    content: output && comparableContent(output.reply),
    contentPlace: output?.reply.place ?? unread?.place,
  };
}

/** The faults of the rules that compare a result with its history, by the run that they are about. */
function rewrittenEvidence(
  linter: Linter,
  earlier: Linter,
  files: string[],
  fallback: string,
): Map<string, Fault[]> {
  const results = files.filter((file) =>
    /^(?:output|skill)$/.test(roleOfFile(basename(file)) ?? ''),
  );
  const foldersOf = (isWanted: (file: string) => boolean): string[] => [
    ...new Set(results.filter(isWanted).map(dirname)),
  ];
  const existed = (file: string): boolean => earlier.environment.source.kind(file) !== 'missing';
  let arrived: ResultState[] | undefined;
  const arrivals = (): ResultState[] =>
    (arrived ??= foldersOf((file) => !existed(file)).flatMap(
      (path) => resultStateAt(linter, path) ?? [],
    ));

  const faults = new Map<string, Fault[]>();
  for (const path of foldersOf(existed)) {
    const judgement = unlessUnusable(() => earlier.sessionAtFolder(path).judge());
    if (judgement?.runs.get(path)?.verdict !== 'formal') continue;
    const place = [judgement.project.registry?.file, ...upwardFrom(path)].find(
      (each) => each && linter.environment.source.kind(each) !== 'missing',
    );
    const touched = {
      name: judgement.tree.nameOf(path),
      before: resultStateAt(earlier, path)!,
      after: resultStateAt(linter, path),
      arrivals,
      fallback: placeAt(place ?? fallback),
    };
    for (const rule of CHANGE_RULES) {
      const problem = rule.check(touched);
      if (problem) addTo(faults, path, { ...problem, ruleId: rule.id, rejects: false });
    }
  }
  return faults;
}

function isRelevant(session: ProjectSession, files: string[]): boolean {
  const { runs } = session.discovery;
  const isInRun = (file: string): boolean =>
    [...upwardFrom(file)].some((folder) => runs.has(folder));
  return files.some(
    (file) =>
      governsEveryRun(session.projectFolder, session.loaded, file) ||
      (isWithin(session.projectFolder.root, file) &&
        (roleOfFile(basename(file)) !== undefined || isInRun(file))),
  );
}

function isNewSince(faults: readonly Fault[] = []): (fault: Fault) => boolean {
  const keyOf = ({ ruleId, place, message }: Fault): string => `${ruleId} ${place.file} ${message}`;
  const old = new Set(faults.map(keyOf));
  return (fault) => !old.has(keyOf(fault));
}

export interface ChangeScope {
  paths?: readonly string[];
  /** Leave out the faults that a touched run had already, and let no setting that the change brings hide the rest. */
  onlyNewFaults?: boolean;
}

/** The runs that a change touches or whose verdict it alters. `linter` must read the tree after the change. */
export function selectChanged(
  linter: Linter,
  { files, before }: Change,
  { paths, onlyNewFaults }: ChangeScope,
): Selection[] {
  if (files.length === 0) return [];
  const selections = linter.select(paths, (session) => isRelevant(session, files));
  if (selections.length === 0) return [];
  const earlier = linter.fork(before, files);
  const rewritten = rewrittenEvidence(linter, earlier, files, linter.environment.cwd);

  return selections.map((selection): Selection => {
    const { session, judgement, targets } = selection;
    // A config that was broken before the change must not stop the commit that mends it.
    const was: Judgement | undefined = unlessUnusable(() =>
      earlier.sessionAtFolder(session.projectFolder.root).judge(),
    );
    const touched = new Set(files.map((file) => judgement.tree.runAt(file)?.path));
    const runs = selection.runs.flatMap((run): JudgedRun[] => {
      const { path } = run.facts;
      const old = was?.runs.get(path);
      if (!touched.has(path) && (!was || old?.verdict === run.verdict)) return [];
      const faults = [
        ...(onlyNewFaults ? run.faults.filter(isNewSince(old?.faults)) : run.faults),
        ...(rewritten.get(path) ?? []),
      ];
      rewritten.delete(path);
      return [{ ...run, faults }];
    });

    const isNew = isNewSince(was?.faults);
    const isTouched = (fault: Fault): boolean => !onlyNewFaults && files.includes(fault.place.file);
    const causes = new Set(
      runs.flatMap((run) => (onlyNewFaults && was?.runs.has(run.facts.path) ? [] : run.inherited)),
    );
    const gone = [...rewritten].filter(([path]) =>
      targets.some((target) => isWithin(target, path)),
    );
    for (const [path] of gone) rewritten.delete(path);
    const projectFaults = [
      ...judgement.faults.filter((fault) => isNew(fault) || isTouched(fault) || causes.has(fault)),
      ...gone.flatMap(([, faults]) => faults),
    ];
    return {
      ...selection,
      runs,
      projectFaults,
      targets: [],
      settingsFrom: onlyNewFaults && was ? earlier : undefined,
    };
  });
}

/** A reply as it is compared with its own history: all of it but its spacing. */
export const comparableContent = ({ lines }: Reply): string =>
  withoutSpace(lines.map(({ text }) => text).join(''));
