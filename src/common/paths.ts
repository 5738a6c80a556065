// Records name Windows and POSIX paths on any system, so `node:path` cannot serve. A normal path has
// forward slashes, an upper-case drive letter and no `.`, `..` (but at its start) or trailing slash.

const ROOT = /^(?:[A-Za-z]:(?:\/|$)|\/\/(?=[^/])|\/)/;
const NEEDS_WORK = /\\|\/\/|(?:^|\/)\.\.?(?:\/|$)|\/$|^[a-z]:/;

export function normalize(path: string): string {
  if (!NEEDS_WORK.test(path)) return path;
  const slashed = path.replaceAll('\\', '/').replace(/^\/\/\?\/(?=[A-Za-z]:)/, '');
  const root = ROOT.exec(slashed)?.[0] ?? '';
  const parts: string[] = [];
  for (const part of slashed.slice(root.length).split('/')) {
    if (part === '' || part === '.') continue;
    if (part !== '..') parts.push(part);
    else if (parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (!root) parts.push(part);
  }
  return (
    (root.includes(':') ? `${root.slice(0, 2).toUpperCase()}/` : root) + parts.join('/') || '.'
  );
}

export const isAbsolute = (path: string): boolean => ROOT.test(path);
export const isNetworkPath = (path: string): boolean => path.startsWith('//');
export const hasDrive = (path: string): boolean => /^[A-Za-z]:/.test(path);

/** It starts from a home folder or a variable, whose value on the writer's machine is not known. */
export const startsWithVariable = (path: string): boolean =>
  /^(?:~(?:\/|$)|[%${<…]|\.\.\.)/.test(path);

/** The entry `name` of `folder`. The name is taken as it is, as a folder listing gives it. */
export const child = (folder: string, name: string): string =>
  folder.endsWith('/') ? folder + name : `${folder}/${name}`;

export function resolve(base: string, path: string): string {
  const normal = normalize(path);
  if (isAbsolute(normal)) return normal;
  if (normal === '') return base;
  return normal.startsWith('.') ? normalize(child(base, normal)) : child(base, normal);
}

export const basename = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The folder above; a root is its own. */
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

export const foldCase = (path: string): string => path.normalize('NFC').toLowerCase();

/** Git Bash and WSL spell `C:/` as `/c/` and `/mnt/c/`. */
const withDrive = (path: string): string => path.replace(/^(?:\/mnt)?\/([a-z])\//i, '$1:/');

/** What `path` adds to `folder` (empty for the folder itself), or nothing if it lies elsewhere. */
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

/** The path in a `file:` URI or a link's target. */
export function fromUri(uri: string): string {
  const path = uri.replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/i, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
