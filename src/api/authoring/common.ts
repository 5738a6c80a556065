import { UsageError } from '../../common/errors.js';
import { below } from '../../common/paths.js';
import { quote } from '../../common/text.js';
import type { Registry } from '../../model/project.js';
import { Linter } from '../linter.js';
import { type Options, requireDisk } from '../options.js';
import type { ProjectSession } from '../project-session.js';

/** These commands write to the disk, so they read from it too. */
export type WritingOptions = Omit<Options, 'files' | 'overlay' | 'source'>;

export const linterForWriting = (options: WritingOptions): Linter =>
  new Linter(requireDisk(options));

const SAFE_NAME = /^[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}._-]{0,98}[\p{L}\p{N}\p{M}])?$/u;
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|^node_modules$/i;

/** An id that becomes a folder's name, on any system, and so can never lead out of the run root. */
export function safeName(what: string, name: string, option: string): string {
  if (SAFE_NAME.test(name) && !RESERVED.test(name)) return name;
  throw new UsageError(
    `The ${what} ${quote(name)} cannot be a folder name. Use letters, digits, dots, hyphens and underscores${option && `; ${option} gives another`}.`,
  );
}

export const oneLine = (text: string): string =>
  text.replace(/\s+/g, ' ').replaceAll('<!--', '<! --').trim();

/** The project around the current folder, which must have a registry that can be read. */
export function projectHere(linter: Linter): { session: ProjectSession; registry: Registry } {
  const session = linter.sessionAt(linter.environment.cwd);
  const { registry } = session.loaded.project;
  if (!registry)
    throw new UsageError(
      'There is no registry here or in any folder above. Create one with `ccpelint init --ccpe-root <dir>`.',
    );
  const { broken } = registry;
  if (broken)
    throw new UsageError(`${linter.show(registry.file)}:${broken.place.line} ${broken.reason}.`);
  return { session, registry };
}

/** A file as the project's records should name it: under the registry's CCPE root, or relative to the project. */
export function writtenPath({ loaded: { locator } }: ProjectSession, file: string): string {
  const inCcpe =
    locator.ccpeFolder && locator.declaredCcpeRoot ? below(locator.ccpeFolder, file) : undefined;
  return inCcpe ? `${locator.declaredCcpeRoot}/${inCcpe}` : (below(locator.root, file) ?? file);
}
