import { basename, child, isWithin } from '../../common/paths.js';
import { isSettingsName, roleOfFile } from '../../queries/file-names.js';
import { isSkippedFolder } from '../discovery.js';
import { disk } from '../disk.js';
import { unlessUnreadable } from '../read-text.js';
import { isOtherCheckout } from './checkouts.js';

const IGNORE_FILE = '.gitignore';

const isWanted = (name: string): boolean =>
  roleOfFile(name) !== undefined || isSettingsName(name) || name === IGNORE_FILE;

/**
 * Returns the records and settings at or below some ignored paths. Other ignored files count as
 * always there, because a vendored CCPE root or an input may be among them.
 */
export function ignoredFilesAt(top: string, paths: string[]): string[] {
  const files: string[] = [];
  const walked = [top];

  function visitLink(path: string): void {
    if (disk.kind(path) !== 'folder') return;
    const real = disk.realPath(path);
    if (walked.some((each) => isWithin(each, real) || isWithin(real, each))) return;
    walked.push(real);
    visitFolder(path);
  }

  function visitFolder(folder: string): void {
    if (isSkippedFolder(basename(folder))) return;
    const entries = unlessUnreadable(() => disk.list(folder)) ?? [];
    if (isOtherCheckout(disk, folder, entries)) return;
    for (const { name, kind } of entries) {
      if (kind === 'folder') visitFolder(child(folder, name));
      else if (isWanted(name)) files.push(child(folder, name));
      else if (kind === 'link') visitLink(child(folder, name));
    }
  }

  for (const path of paths) {
    if (disk.kind(path) === 'folder') visitFolder(path);
    else if (isWanted(basename(path))) files.push(path);
  }
  return files;
}
