// git stores some files through a filter, as Git LFS does, and their blobs are then not the text.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, child, dirname, isWithin, normalize, relative } from '../../common/paths.js';
import { fromNative } from '../disk.js';
import { type StoredEntry, entriesIn } from './commands.js';
import { Git } from './process.js';

export const ATTRIBUTES_FILE = '.gitattributes';

/** `git check-attr -z` prints the path, the attribute and its value. */
const ATTRIBUTE = /([^\0]+)\0filter\0([^\0]*)\0/g;

type Contents = Map<StoredEntry, Buffer | undefined>;

function contentsBy(git: Git, top: string, entries: StoredEntry[]): Contents {
  const nameOf = ({ path }: StoredEntry): string => relative(top, path);
  const names = entries.map((entry) => `${nameOf(entry)}\0`).join('');
  const attributes = git.text(['check-attr', '-z', '--stdin', 'filter'], names);
  const filtered = new Set<string | undefined>();
  for (const [, name, value] of attributes.matchAll(ATTRIBUTE))
    if (value !== 'unspecified') filtered.add(name);

  const contents: Contents = new Map();
  for (const entry of entries.filter((each) => filtered.has(nameOf(each)))) {
    const { ok, output } = git.attempt([
      'cat-file',
      '--filters',
      `--path=${nameOf(entry)}`,
      entry.hash,
    ]);
    contents.set(entry, ok ? output : undefined);
  }
  return contents;
}

/** git takes attributes from a working tree, so this makes one that holds only a commit's. */
function withAttributesOf(git: Git, commit: string, folder: string): Git {
  for (const { path, hash } of entriesIn(git, commit, folder)) {
    if (basename(path) !== ATTRIBUTES_FILE || !isWithin(folder, normalize(path))) continue;
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, git.output(['cat-file', 'blob', hash]));
  }
  return new Git(folder, {
    GIT_DIR: git.text(['rev-parse', '--absolute-git-dir']).trim(),
    GIT_WORK_TREE: folder,
    GIT_INDEX_FILE: child(folder, 'no-index'),
  });
}

/** Returns the content of each entry that has a filter, by a commit's attributes or the disk's. */
export function filteredContents(git: Git, entries: StoredEntry[], commit?: string): Contents {
  if (commit === undefined) return contentsBy(git, git.top, entries);
  const folder = fromNative(fs.mkdtempSync(child(tmpdir(), 'ccpelint-')));
  try {
    return contentsBy(withAttributesOf(git, commit, folder), git.top, entries);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
