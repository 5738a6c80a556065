// git keeps the history of a submodule that was removed, so its runs can still be compared.
import { child, relative, resolve } from '../../common/paths.js';
import { disk } from '../disk.js';
import { Blobs } from './blobs.js';
import { SUBMODULE_MODE, entriesIn, entriesRemovedSince } from './commands.js';
import { Git } from './process.js';
import type { Version } from './snapshot.js';

/** Returns the files of each submodule that a commit has and the index does not. */
export function filesOfRemovedSubmodules(git: Git, commit: string): Map<string, Version> {
  const versions = new Map<string, Version>();
  for (const { path, mode, hash } of entriesRemovedSince(git, commit)) {
    if (mode !== SUBMODULE_MODE) continue;
    const inGitFolder = child('modules', relative(git.top, path));
    const folder = resolve(git.top, git.text(['rev-parse', '--git-path', inGitFolder]).trim());
    if (disk.kind(folder) !== 'folder') continue;
    const stored = new Git(git.top, { GIT_DIR: folder, GIT_WORK_TREE: git.top });
    const blobs = new Blobs(stored);
    for (const entry of entriesIn(stored, hash, path))
      versions.set(entry.path, { hash: entry.hash, content: blobs.readerOf(entry) });
  }
  return versions;
}
