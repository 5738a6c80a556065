// These functions tell which file a path really stands for.
import fs from 'node:fs';
import { basename, child, dirname, resolve } from '../common/paths.js';
import { disk, fromNative } from './disk.js';

const MAX_LINKS = 40;

function linkTargetOf(path: string): string | undefined {
  try {
    return fromNative(fs.readlinkSync(path));
  } catch {
    return undefined;
  }
}

/** Returns where writing to a path would put the file. Neither need exist yet. */
export function finalTargetOf(path: string, linksLeft = MAX_LINKS): string {
  const kind = disk.kind(path);
  if (kind === 'file' || kind === 'folder') return disk.realPath(path);
  if (kind !== 'missing' || dirname(path) === path) return path;
  const folder = finalTargetOf(dirname(path), linksLeft);
  const target = linksLeft > 0 ? linkTargetOf(path) : undefined;
  if (target === undefined) return child(folder, basename(path));
  return finalTargetOf(resolve(folder, target), linksLeft - 1);
}

/** Two paths to one file have the same id, whether by links, hard links or letter case. */
export function fileIdOf(path: string): string | undefined {
  try {
    const { dev, ino } = fs.statSync(path, { bigint: true });
    // Some network drives number no files.
    return ino ? `${dev}:${ino}` : disk.realPath(path);
  } catch {
    return undefined;
  }
}
