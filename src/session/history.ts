// This compares each result that a change touches with what it was before the change.
import { guaranteed, unlessUnusable } from '../common/errors.js';
import { basename, dirname, upwardFrom } from '../common/paths.js';
import { placeAt } from '../common/places.js';
import { withoutSpace } from '../common/text.js';
import { checkChange } from '../engine/check-change.js';
import type { Finding } from '../model/finding.js';
import type { ResultState } from '../model/history.js';
import { roleOfFile } from '../queries/file-names.js';
import type { OpenProjects } from './open-projects.js';

function resultStateAt(projects: OpenProjects, path: string): ResultState | undefined {
  const reader = projects.readerAtFolder(path);
  if (!reader.runFolders.has(path)) return undefined;
  const { participantId, runId, anchor, skill, output, unreadable } = reader.readRun(path);
  const unread = unreadable.find(({ place }) => roleOfFile(basename(place.file)) === 'output');
  return {
    identity: `${participantId} ${runId}`,
    anchor,
    hasSkillRecord: skill !== undefined,
    content: output && withoutSpace(output.reply.lines.map(({ text }) => text).join('')),
    contentPlace: output?.reply.place ?? unread?.place,
  };
}

function isResultFile(file: string): boolean {
  const role = roleOfFile(basename(file));
  return role === 'output' || role === 'skill';
}

const existsIn = ({ source }: OpenProjects, path: string): boolean =>
  source.kind(path) !== 'missing';

const foldersOf = (files: string[]): string[] => [...new Set(files.map(dirname))];

/** Returns the findings of the change rules, by the run that they are about. */
export function historyFindings(
  projects: OpenProjects,
  earlier: OpenProjects,
  files: string[],
): Map<string, Finding[]> {
  const results = files.filter(isResultFile);
  const added = foldersOf(results.filter((file) => !existsIn(earlier, file)));
  let arrived: ResultState[] | undefined;
  const arrivals = (): ResultState[] =>
    (arrived ??= added.flatMap((path) => resultStateAt(projects, path) ?? []));

  const byRun = new Map<string, Finding[]>();
  for (const path of foldersOf(results.filter((file) => existsIn(earlier, file)))) {
    const judgement = unlessUnusable(() => earlier.judge(earlier.readerAtFolder(path)));
    if (judgement?.runs.get(path)?.verdict !== 'formal') continue;
    const before = guaranteed(resultStateAt(earlier, path), path);
    const { project, tree } = judgement;
    const places = [project.registry?.file, ...upwardFrom(path)];
    const remaining = places.find((each) => each && existsIn(projects, each));
    const findings = checkChange({
      name: tree.nameOf(path),
      before,
      after: resultStateAt(projects, path),
      arrivals,
      fallback: placeAt(remaining ?? projects.environment.cwd),
    });
    byRun.set(path, findings);
  }
  return byRun;
}
