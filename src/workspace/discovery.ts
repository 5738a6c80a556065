import { basename, child, dirname, foldCase, isWithin } from '../common/paths.js';
import { placeAt } from '../common/places.js';
import { compareText } from '../common/text.js';
import type { Unreadable } from '../model/place.js';
import { TEMPORARY_PREFIX } from '../model/vocabulary.js';
import { roleOfFile } from '../queries/file-names.js';
import type { Environment } from './environment.js';
import { isOtherCheckout } from './git/checkouts.js';
import {
  type Layout,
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
  /** The entries are sorted by name. */
  entries: FolderEntry[];
  /** This says why the folder could not be listed. It may hold runs, so it is not seen as empty. */
  unreadable?: Unreadable;
}

const SKIPPED_FOLDERS = new Set(['.git', 'node_modules']);
const HIDDEN_FILE = /^\.|^(?:thumbs\.db|desktop\.ini)$/i;
const TEXT_DOCUMENT = /\.(?:md|markdown|txt|cant)$/i;

export const isSkippedFolder = (name: string): boolean =>
  SKIPPED_FOLDERS.has(name) || name.startsWith(TEMPORARY_PREFIX);

const isVisibleFile = ({ name, kind }: FolderEntry): boolean =>
  kind === 'file' && !HIDDEN_FILE.test(name);

function isNotes({ name }: FolderEntry): boolean {
  const role = roleOfFile(name);
  return role === 'metadata' || role === 'notes';
}

function isPacketOrSkillRecord({ name }: FolderEntry): boolean {
  const role = roleOfFile(name);
  return role === 'packet' || role === 'skill';
}

export const runFolderOf = (path: string, entries: FolderEntry[]): RunFolder => ({
  path,
  entries: entries.toSorted((one, other) => compareText(one.name, other.name)),
});

/** Tells whether a folder stands where runs are filed, at `<run root>/<participant>/<run>`. */
function isRunPosition(
  { runRoot, registry }: Layout,
  runs: ReadonlyMap<string, RunFolder>,
  folder: string,
  entries: FolderEntry[] = [],
): boolean {
  const parent = dirname(folder);
  if (!runRoot || dirname(parent) !== runRoot.path) return false;
  if (basename(folder).startsWith('.') || basename(parent).startsWith('.')) return false;
  const isPartOfRun = runs.get(parent)?.entries.some(isPacketOrSkillRecord);
  if (isPartOfRun) return false;
  // Where the run root has other uses too, something more must show that the folder is a run.
  return !runRoot.shared || registry?.participants.has(basename(parent)) || entries.some(isNotes);
}

/** This collects what one walk through a project's folders finds. */
class Walk {
  readonly runs = new Map<string, RunFolder>();
  readonly nestedProjects: ProjectFolder[] = [];
  readonly aliases = new Map<string, string>();
  readonly looseFiles: string[] = [];
  private readonly pendingLinks: string[] = [];

  constructor(
    private readonly environment: Environment,
    private readonly layout: Layout,
  ) {}

  /** Walks a folder and the real folders below it. Links are left for `followLinks`. */
  enter(path: string): void {
    const entries = this.list(path);
    if (!entries) return;
    if (path !== this.layout.root && isOtherCheckout(this.environment.source, path, entries))
      return;
    const nestedProject = this.nestedProjectAt(path, entries);
    if (nestedProject) {
      this.nestedProjects.push(nestedProject);
      return;
    }

    const runsBefore = this.runs.size;
    if (entries.some(marksRun)) this.addRun(path, entries);
    for (const entry of entries) this.visit(path, entry);
    // A folder without records is still a run if it stands where runs do and holds some file.
    if (
      this.runs.size === runsBefore &&
      isRunPosition(this.layout, this.runs, path, entries) &&
      entries.some(isVisibleFile)
    )
      this.addRun(path, entries);
  }

  /** Walks each linked folder that was not reached before, and notes the others as aliases. */
  followLinks(): void {
    if (this.pendingLinks.length === 0) return;
    const { source } = this.environment;
    const { root } = this.layout;
    const walked = [{ real: source.realPath(root), path: root }];
    while (this.pendingLinks.length > 0) {
      for (const link of this.pendingLinks.splice(0).sort(compareText)) {
        const kind = source.kind(link);
        if (kind === 'missing' && isRunPosition(this.layout, this.runs, link))
          this.addUnreadable(link, { place: placeAt(link), reason: 'is a link to nothing' });
        if (kind !== 'folder') continue;

        const real = source.realPath(link);
        const known = walked.find((each) => isWithin(each.real, real));
        if (known) this.aliases.set(link, known.path + real.slice(known.real.length));
        // A link to a folder above what was walked would lead back into it.
        if (known || walked.some((each) => isWithin(real, each.real))) continue;
        walked.push({ real, path: link });
        this.enter(link);
      }
    }
  }

  private list(path: string): FolderEntry[] | undefined {
    const { source } = this.environment;
    try {
      return source.list(path);
    } catch (error) {
      this.addUnreadable(path, unreadableAt(path, error));
      return undefined;
    }
  }

  private nestedProjectAt(path: string, entries: FolderEntry[]): ProjectFolder | undefined {
    if (path === this.layout.root || !mayBeProjectFolder(entries)) return undefined;
    if (isAmongRuns(this.environment, this.layout, path, entries)) return undefined;
    return projectFolderAt(this.environment, path, entries);
  }

  private visit(folder: string, { name, kind }: FolderEntry): void {
    if (roleOfFile(name)) return;
    if (kind === 'file' && TEXT_DOCUMENT.test(name)) this.looseFiles.push(child(folder, name));
    else if (kind === 'folder' && !isSkippedFolder(name)) this.enter(child(folder, name));
    else if (kind === 'link' && !isSkippedFolder(name)) this.pendingLinks.push(child(folder, name));
  }

  private addRun(path: string, entries: FolderEntry[]): void {
    this.runs.set(path, runFolderOf(path, entries));
  }

  private addUnreadable(path: string, unreadable: Unreadable): void {
    this.runs.set(path, { path, entries: [], unreadable });
  }
}

/** This holds what a walk found in a project, and answers questions about its runs' folders. */
export class Discovery {
  /** The runs stand in the order of their paths. */
  readonly runs: Map<string, RunFolder>;
  readonly nestedProjects: ProjectFolder[];
  /** These links lead to folders that were reached another way, and map to that other way. */
  readonly aliases: Map<string, string>;
  /** These text files are not records. A copy of an artifact may be among them. */
  readonly looseFiles: string[];
  /** The answers of `runsUnder` are kept, because many runs may name the same folder. */
  private readonly runsByFolder = new Map<string, string[]>();
  private spellings?: Map<string, string>;

  constructor(
    private readonly layout: Layout,
    { runs, nestedProjects, aliases, looseFiles }: Walk,
  ) {
    this.runs = new Map([...runs].sort(([one], [other]) => compareText(one, other)));
    this.nestedProjects = nestedProjects;
    this.aliases = aliases;
    this.looseFiles = looseFiles.toSorted(compareText);
  }

  isRun(folder: string): boolean {
    return this.runs.has(folder);
  }

  /** Tells whether a folder is where the registry says that runs go. */
  isRunPosition(folder: string): boolean {
    return isRunPosition(this.layout, this.runs, folder);
  }

  /** Returns the runs in or below a folder. */
  runsUnder(folder: string): string[] {
    const known = this.runsByFolder.get(folder);
    if (known) return known;
    const runs = [...this.runs.keys()].filter((run) => isWithin(folder, run));
    this.runsByFolder.set(folder, runs);
    return runs;
  }

  /** Gives a path in a run the letter case of the run's folder, for disks that ignore case. */
  respelled(path: string): string {
    const { runRoot } = this.layout;
    if (!runRoot || this.runs.has(path) || this.runs.has(dirname(path))) return path;
    if (!isWithin(foldCase(runRoot.path), foldCase(path))) return path;
    const folder = this.spellingOf(dirname(path));
    return this.spellingOf(path) ?? (folder ? child(folder, basename(path)) : path);
  }

  /** Returns the real spelling of a run's folder, or of the folder above one. */
  private spellingOf(folder: string): string | undefined {
    this.spellings ??= new Map(
      [...this.runs.keys()]
        .flatMap((run) => [run, dirname(run)])
        .map((each) => [foldCase(each), each]),
    );
    return this.spellings.get(foldCase(folder));
  }
}

/** Walks a project. Links come last, so that a linked folder is found once, under its own name. */
export function discover(environment: Environment, layout: Layout): Discovery {
  const walk = new Walk(environment, layout);
  walk.enter(layout.root);
  walk.followLinks();
  return new Discovery(layout, walk);
}
