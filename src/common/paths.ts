// Records name Windows and POSIX paths on any system, so `node:path` cannot serve. A normal path
// has forward slashes and an upper-case drive letter. It has no `.` part and no trailing slash,
// and it has `..` only at its start.

const ROOT = /^(?:[A-Za-z]:(?:\/|$)|\/\/(?=[^/])|\/)/;
const MAY_NOT_BE_NORMAL = /\\|\/\/|(?:^|\/)\.\.?(?:\/|$)|\/$|^[a-z]:/;
const WINDOWS_LONG_PATH_PREFIX = /^\/\/\?\/(?=[A-Za-z]:)/;
const DRIVE = /^[A-Za-z]:/;
const MOUNTED_DRIVE = /^(?:\/mnt)?\/([a-z])\//i;
const HOME_OR_VARIABLE = /^(?:~(?:\/|$)|[%${<…]|\.\.\.)/;
const FILE_SCHEME = /^file:\/\/(?:\/(?=[A-Za-z]:))?/i;

export function normalize(path: string): string {
  if (!MAY_NOT_BE_NORMAL.test(path)) return path;
  const slashed = path.replaceAll('\\', '/').replace(WINDOWS_LONG_PATH_PREFIX, '');
  const root = ROOT.exec(slashed)?.[0] ?? '';
  const parts: string[] = [];
  for (const part of slashed.slice(root.length).split('/')) {
    if (part === '' || part === '.') continue;
    if (part !== '..') parts.push(part);
    else if (parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (!root) parts.push(part);
  }
  const normalRoot = hasDrive(root) ? `${root.charAt(0).toUpperCase()}:/` : root;
  return normalRoot + parts.join('/') || '.';
}

export const isAbsolute = (path: string): boolean => ROOT.test(path);
export const isNetworkPath = (path: string): boolean => path.startsWith('//');
export const hasDrive = (path: string): boolean => DRIVE.test(path);

/** Such a path cannot be resolved, since the writer's home folder and variables are not known. */
export const startsWithVariable = (path: string): boolean => HOME_OR_VARIABLE.test(path);

/** Joins a folder and a name from its listing. The name is not normalized. */
export const child = (folder: string, name: string): string =>
  folder.endsWith('/') ? folder + name : `${folder}/${name}`;

export function resolve(base: string, path: string): string {
  const normal = normalize(path);
  if (isAbsolute(normal)) return normal;
  if (normal === '') return base;
  return normal.startsWith('.') ? normalize(child(base, normal)) : child(base, normal);
}

export const basename = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Returns the folder above a path. For a root, it returns that root. */
export function dirname(path: string): string {
  const root = ROOT.exec(path)?.[0] ?? '';
  const slash = path.lastIndexOf('/');
  return slash < root.length ? root || '.' : path.slice(0, slash);
}

export function* upwardFrom(folder: string): Generator<string> {
  for (let current = folder; ; current = dirname(current)) {
    yield current;
    if (dirname(current) === current) return;
  }
}

export const isWithin = (folder: string, path: string): boolean =>
  path.startsWith(folder) &&
  (path.length === folder.length || path[folder.length] === '/' || folder.endsWith('/'));

/** Tells whether a path is one of some folders or lies in one, however many they are. */
export function isWithinAny(folders: Pick<ReadonlySet<string>, 'has'>, path: string): boolean {
  for (const folder of upwardFrom(path)) if (folders.has(folder)) return true;
  return false;
}

export const foldCase = (path: string): string => path.normalize('NFC').toLowerCase();

/** Returns a file's name in a form that is equal however its path was spelled. */
export const foldedNameOf = (path: string): string => foldCase(basename(normalize(path)));

/** Git Bash and WSL spell `C:/` as `/c/` and `/mnt/c/`. */
const withDrive = (path: string): string => path.replace(MOUNTED_DRIVE, '$1:/');

/** Returns what `path` adds to `folder`, which may be empty, or undefined if it lies elsewhere. */
export function below(folder: string, path: string): string | undefined {
  if (isWithin(folder, path)) return path.slice(folder.length).replace(/^\//, '');
  if (!hasDrive(folder) && !hasDrive(path)) return undefined;
  const [windowsFolder, windowsPath] = [withDrive(folder), withDrive(path)];
  return isWithin(windowsFolder.toLowerCase(), windowsPath.toLowerCase())
    ? windowsPath.slice(windowsFolder.length).replace(/^\//, '')
    : undefined;
}

export function relative(from: string, to: string): string {
  let up = '';
  for (const folder of upwardFrom(from)) {
    const rest = below(folder, to);
    if (rest !== undefined) return (up + rest).replace(/\/$/, '') || '.';
    up += '../';
  }
  return to;
}

export const endsWithPath = (path: string, tail: string): boolean =>
  path === tail || path.endsWith(`/${tail}`);

/** Returns the path in a `file:` URI or a link's target. */
export function fromUri(uri: string): string {
  const path = uri.replace(FILE_SCHEME, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
