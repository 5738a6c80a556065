import { UnreadableError } from '../../common/errors.js';
import { basename, child, dirname, relative, resolve } from '../../common/paths.js';
import { disk } from '../disk.js';
import { Blobs, LIKELY_READ } from './blobs.js';
import {
  LINK_MODE,
  SUBMODULE_MODE,
  type StatusEntry,
  type StoredEntry,
  type UnusualEntry,
  emptyTree,
  entriesChangedSince,
  hashOf,
  hashesOnDisk,
  statusOf,
  unusualEntriesOf,
} from './commands.js';
import { ATTRIBUTES_FILE } from './filters.js';
import { ignoredFilesAt } from './ignored.js';
import { Git } from './process.js';
import { filesOfRemovedSubmodules } from './removed-submodules.js';
import { ABSENT, type Snapshot, type Version, sourceOf, withVersion } from './snapshot.js';

/** git gives this hash to a file that is not there. */
const ABSENT_HASH = /^0+$/;

type Versions = Map<string, Version>;

/** Returns the entries that differ on the disk although git was told not to look. */
function secretlyEdited(git: Git, entries: UnusualEntry[]): StoredEntry[] {
  const uncompared = entries.filter(({ isUncompared }) => isUncompared);
  const present = uncompared.filter(({ path }) => disk.kind(path) === 'file');
  const hashes = hashesOnDisk(
    git,
    present.map(({ path }) => path),
  );
  return [
    ...present.filter(({ hash }, index) => hash !== hashes[index]),
    ...uncompared.filter(
      ({ path, mayBeLeftOut }) => !mayBeLeftOut && disk.kind(path) === 'missing',
    ),
  ];
}

/** A link to a file has the content that its target of that time has in the same state. */
function versionOfLink(versions: Versions, entry: StoredEntry, blobs: Blobs): Version {
  const { path, hash } = entry;
  if (!LIKELY_READ.test(path)) return { hash };
  const readTarget = blobs.readerOf(entry);
  const content = (): Uint8Array => {
    const target = resolve(dirname(path), readTarget().toString());
    const others = sourceOf(withVersion(versions, path));
    if (others.kind(target) !== 'file') throw new UnreadableError('is a link to nothing');
    return Buffer.from(others.read(target));
  };
  return { hash, content };
}

/** This gives the states of one repository, with those of its submodules in them. */
export class Repository {
  /** git ignores these records and settings, so they are in no commit. */
  readonly ignored: string[];
  private readonly blobs: Blobs;
  private readonly status: StatusEntry[];
  private readonly unusual: UnusualEntry[];
  private readonly secretlyEdited: StoredEntry[];
  private readonly submodules: { entry: StoredEntry; repository: Repository }[];

  constructor(readonly git: Git) {
    this.blobs = new Blobs(git);
    this.status = statusOf(git);
    this.unusual = unusualEntriesOf(git);
    this.secretlyEdited = secretlyEdited(git, this.unusual);
    const ignored = this.status.filter(({ kind }) => kind === 'ignored').map(({ path }) => path);
    this.ignored = ignoredFilesAt(git.top, ignored);
    this.submodules = this.unusual
      .filter(
        ({ mode, path }) => mode === SUBMODULE_MODE && disk.kind(child(path, '.git')) !== 'missing',
      )
      .map((entry) => ({ entry, repository: new Repository(new Git(entry.path, {})) }));
  }

  /** Returns the files as a commit has them. */
  at(commit: string): Snapshot {
    const versions = this.uncommitted();
    const changed = commit === 'HEAD' ? [] : entriesChangedSince(this.git, commit);
    // `git rm --cached` leaves a file both deleted and untracked, and HEAD still has that file.
    const entries = [...this.status.flatMap(({ inHead }) => inHead ?? []), ...changed];
    const paths = [...versions.keys(), ...entries.map(({ path }) => path)];
    const hasOtherFilters = paths.some((path) => basename(path) === ATTRIBUTES_FILE);
    const blobs = hasOtherFilters ? new Blobs(this.git, commit) : this.blobs;
    for (const entry of entries) this.add(versions, entry, blobs);
    for (const [path, version] of filesOfRemovedSubmodules(this.git, commit))
      versions.set(path, version);
    for (const { entry, repository } of this.submodules) {
      const recorded = hashOf(this.git, `${commit}:${relative(this.git.top, entry.path)}`);
      for (const [path, version] of repository.asRecorded(recorded)) versions.set(path, version);
    }
    return this.withLinkedFiles(versions);
  }

  /** Returns the files as the next commit would have them. */
  index(): Snapshot {
    const versions = this.uncommitted();
    for (const { inIndex } of this.status) if (inIndex) this.add(versions, inIndex);
    for (const { entry, repository } of this.submodules) {
      for (const [path, version] of repository.asRecorded(entry.hash)) versions.set(path, version);
    }
    return this.withLinkedFiles(versions);
  }

  /** Returns the files that a sparse checkout leaves out, which every commit has all the same. */
  leftOut(): Snapshot {
    const versions: Versions = new Map();
    for (const entry of this.unusual)
      if (entry.mayBeLeftOut && disk.kind(entry.path) === 'missing') this.add(versions, entry);
    return versions;
  }

  /** Returns a submodule at the commit that its parent records, or as empty if there is none. */
  private asRecorded(commit: string | undefined): Snapshot {
    const head = hashOf(this.git, 'HEAD');
    if (commit === undefined && head) return this.at(emptyTree(this.git));
    // A commit that was never fetched cannot be shown, so the one checked out stands in for it.
    const isOther =
      commit !== undefined && commit !== head && hashOf(this.git, `${commit}^{commit}`);
    return this.at(isOther ? commit : 'HEAD');
  }

  /** Returns what differs from the disk in every commit and in the index alike. */
  private uncommitted(): Versions {
    const versions: Versions = new Map(this.ignored.map((path) => [path, ABSENT]));
    for (const { path, kind } of this.status) if (kind === 'untracked') versions.set(path, ABSENT);
    for (const entry of this.secretlyEdited) this.add(versions, entry);
    return versions;
  }

  private add(versions: Versions, entry: StoredEntry, blobs = this.blobs): void {
    const { path, mode, hash } = entry;
    if (mode === SUBMODULE_MODE) return;
    if (mode === LINK_MODE) versions.set(path, versionOfLink(versions, entry, blobs));
    else if (!ABSENT_HASH.test(hash)) versions.set(path, { hash, content: blobs.readerOf(entry) });
    else if (!this.submodules.some((each) => each.entry.path === path)) versions.set(path, ABSENT);
  }

  /** A link changes whenever the file behind it does. */
  private withLinkedFiles(versions: Versions): Snapshot {
    for (const { path, mode } of this.unusual) {
      if (mode !== LINK_MODE || disk.kind(path) !== 'file') continue;
      const behind = versions.get(disk.realPath(path));
      if (behind && !versions.has(path)) versions.set(path, behind);
    }
    return versions;
  }
}
