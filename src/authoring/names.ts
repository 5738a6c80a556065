import { UsageError } from '../common/errors.js';
import { below } from '../common/paths.js';
import { quote } from '../common/text.js';
import type { ProjectReader } from '../session/project-reader.js';

const SAFE_NAME = /^[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}._-]{0,98}[\p{L}\p{N}\p{M}])?$/u;
/** Windows reserves the names of devices, and no lint looks into node_modules. */
const RESERVED_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|^node_modules$/i;

const FOLDER_OR_EXTENSION = /\/|.\.[A-Za-z]\w{0,7}$/;

/** An id becomes a folder's name, so it must be valid on any system and stay in the run root. */
export function safeName(what: string, name: string, option?: string): string {
  if (SAFE_NAME.test(name) && !RESERVED_NAME.test(name)) return name;
  const hint = option ? `; ${option} gives another` : '';
  throw new UsageError(
    `The ${what} ${quote(name)} cannot be a folder name. ` +
      `Use letters, digits, dots, hyphens and underscores${hint}.`,
  );
}

/** Makes a user's text safe as a field's value, which no line break or comment may cut short. */
export const oneLine = (text: string): string =>
  text.replace(/\s+/g, ' ').replaceAll('<!--', '<! --').trim();

/** Records name a file by the registry's CCPE root, or else relative to the project. */
export function writtenPath(
  { root, ccpeFolder, declaredCcpeRoot }: ProjectReader,
  file: string,
): string {
  const inCcpe = ccpeFolder && declaredCcpeRoot ? below(ccpeFolder, file) : undefined;
  if (inCcpe) return `${declaredCcpeRoot}/${inCcpe}`;
  const inProject = below(root, file);
  if (inProject === '') return '.';
  return inProject ?? file;
}

/** In a list, a bare word such as `Makefile` would be read as prose and not as a path. */
export function listedPath(reader: ProjectReader, file: string): string {
  const path = writtenPath(reader, file);
  if (reader.environment.source.kind(file) === 'folder') return `${path}/`;
  return FOLDER_OR_EXTENSION.test(path) ? path : `./${path}`;
}
