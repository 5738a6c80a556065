import { basename, child, dirname, foldCase, isWithin } from '../common/paths.js';
import { placeAt } from '../common/places.js';
import { compareText } from '../common/text.js';
import type { Unreadable } from '../model/place.js';
import type { Project } from '../model/project.js';
import { STAGING_PREFIX } from '../model/vocabulary.js';
import { roleOfFile } from '../queries/file-names.js';
import type { Environment } from './environment.js';
import {
  type ProjectFolder,
  isAmongRuns,
  marksRun,
  mayBeProjectFolder,
  projectFolderAt,
} from './project-folders.js';
import { unreadableAt } from './read-text.js';
import type { FolderEntry } from './source.js';

export interface RunFolder {
  path: string;
  entries: FolderEntry[];
  /** Why it could not be listed. It may hold runs, so it is never taken for empty. */
  unreadable?: Unreadable;
}

export interface Discovery {
  runs: Map<string, RunFolder>;
  nestedProjects: ProjectFolder[];
  /** Links to folders that were reached another way, and that other way. */
  aliases: Map<string, string>;
  /** Text files that are no record, among which a copy of an artifact may be. */
  looseFiles: string[];
  /** Whether a folder is where the registry says that runs go. */
  isRunPosition: (folder: string) => boolean;
  /** A path in a run as the run's folder is really spelled, for disks that ignore letter case. */
  respelled: (path: string) => string;
  /** The runs in or below a folder. */
  runsUnder: (folder: string) => string[];
}

const SKIPPED = new Set(['.git', 'node_modules']);
const HIDDEN = /^\.|^(?:thumbs\.db|desktop\.ini)$/i;
const LOOSE_TEXT = /\.(?:md|markdown|txt|cant)$/i;

const isNotesName = (name: string): boolean =>
  roleOfFile(name) === 'metadata' || roleOfFile(name) === 'notes';

/** Walks a project once. Real folders come before links, so that a linked folder is found once, under its own name. */
export function discover(
  environment: Environment,
  { root, runRoot, registry }: Pick<Project, 'root' | 'runRoot' | 'registry'>,
): Discovery {
  const { source } = environment;
  const links: string[] = [];

  const isRunPosition = (folder: string, entries: FolderEntry[] = []): boolean => {
    const parent = dirname(folder);
    if (
      !runRoot ||
      dirname(parent) !== runRoot.path ||
      basename(folder)[0] === '.' ||
      basename(parent)[0] === '.'
    )
      return false;
    const isPartOfRun = found.runs
      .get(parent)
      ?.entries.some(({ name }) => /^(packet|skill)$/.test(roleOfFile(name) ?? ''));
    const isAmongRuns = !runRoot.shared || registry?.participants.has(basename(parent)) === true;
    return !isPartOfRun && (isAmongRuns || entries.some(({ name }) => isNotesName(name)));
  };

  let spellings: Map<string, string> | undefined;
  const respelled = (path: string): string => {
    if (!runRoot || found.runs.has(path) || found.runs.has(dirname(path))) return path;
    if (!isWithin(foldCase(runRoot.path), foldCase(path))) return path;
    spellings ??= new Map(
      [...found.runs.keys()]
        .flatMap((run) => [run, dirname(run)])
        .map((each) => [foldCase(each), each]),
    );
    const folder = spellings.get(foldCase(dirname(path)));
    return spellings.get(foldCase(path)) ?? (folder ? child(folder, basename(path)) : path);
  };
  // Many runs may name the same folder.
  const runsByFolder = new Map<string, string[]>();
  const runsUnder = (folder: string): string[] => {
    let runs = runsByFolder.get(folder);
    if (!runs)
      runsByFolder.set(
        folder,
        (runs = [...found.runs.keys()].filter((run) => isWithin(folder, run))),
      );
    return runs;
  };
  const found: Discovery = {
    runs: new Map(),
    nestedProjects: [],
    aliases: new Map(),
    looseFiles: [],
    isRunPosition,
    respelled,
    runsUnder,
  };

  const walk = (path: string): void => {
    let entries: FolderEntry[];
    try {
      entries = source.list(path);
    } catch (error) {
      found.runs.set(path, { path, entries: [], unreadable: unreadableAt(path, error) });
      return;
    }
    const mayBeNested =
      path !== root &&
      mayBeProjectFolder(entries) &&
      !isAmongRuns(environment, { root, runRoot, registry }, path, entries);
    const projectFolder = mayBeNested ? projectFolderAt(environment, path, entries) : undefined;
    if (projectFolder) return void found.nestedProjects.push(projectFolder);

    if (entries.some(marksRun)) found.runs.set(path, { path, entries });
    const runsBefore = found.runs.size;
    for (const { name, kind } of entries) {
      if (kind === 'file') {
        if (!roleOfFile(name) && LOOSE_TEXT.test(name)) found.looseFiles.push(child(path, name));
      } else if (!SKIPPED.has(name) && !name.startsWith(STAGING_PREFIX) && !roleOfFile(name)) {
        if (kind === 'folder') walk(child(path, name));
        else if (kind === 'link') links.push(child(path, name));
      }
    }
    const holdsNoRun = found.runs.size === runsBefore && !found.runs.has(path);
    if (
      holdsNoRun &&
      isRunPosition(path, entries) &&
      entries.some(({ name, kind }) => kind === 'file' && !HIDDEN.test(name))
    ) {
      found.runs.set(path, { path, entries });
    }
  };

  walk(root);
  const walked = links.length > 0 ? [{ real: source.realPath(root), path: root }] : [];
  while (links.length > 0) {
    for (const link of links.splice(0).sort(compareText)) {
      const kind = source.kind(link);
      if (kind === 'missing' && isRunPosition(link)) {
        found.runs.set(link, {
          path: link,
          entries: [],
          unreadable: { place: placeAt(link), reason: 'is a link to nothing' },
        });
      }
      if (kind !== 'folder') continue;
      const real = source.realPath(link);
      const known = walked.find((each) => isWithin(each.real, real));
      if (known) found.aliases.set(link, known.path + real.slice(known.real.length));
      // A link to a folder above what was walked would lead back into it.
      else if (!walked.some((each) => isWithin(real, each.real))) {
        walked.push({ real, path: link });
        walk(link);
      }
    }
  }
  found.looseFiles.sort(compareText);
  found.runs = new Map([...found.runs].sort(([one], [other]) => compareText(one, other)));
  return found;
}
