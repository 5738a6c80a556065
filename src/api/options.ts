import { homedir } from 'node:os';
import { UsageError } from '../common/errors.js';
import { child, isAbsolute, normalize, resolve } from '../common/paths.js';
import type { ConfigFile } from '../model/config.js';
import { checkedConfig, readConfig } from '../workspace/config.js';
import { disk, fromNative } from '../workspace/disk.js';
import type { Environment } from '../workspace/environment.js';
import { Overlay, nothing } from '../workspace/overlay.js';
import type { FileSource } from '../workspace/source.js';

/** Where the files are, and the settings that a verdict can depend on. */
export interface Options {
  /** The folder that paths are relative to, going in and coming out. The current one by default. */
  cwd?: string;
  /** A whole tree in memory, by path. With it, nothing is read from the disk or the environment. */
  files?: Record<string, string | Uint8Array>;
  /** Files that stand in for those on the disk, such as unsaved buffers. Null hides a file. */
  overlay?: Record<string, string | Uint8Array | null>;
  /** Any other place to read from. */
  source?: FileSource;
  /** A config file, or its content, in place of the one found above each project. */
  config?: string | ConfigFile;
  /** The real CCPE root. `CCPE_ROOT` by default. */
  ccpeRoot?: string;
  /** Check runs against the transcripts in `CODEX_HOME` and `CLAUDE_CONFIG_DIR`, or their defaults. */
  transcripts?: boolean;
  /** Check runs against the transcripts in these folders. */
  transcriptsDirs?: readonly string[];
  onProgress?: (done: number, total: number) => void;
}

const MEMORY_ROOT = '/project';

/** A path that a caller gave. One that exists is literal, even with a backslash in a name. */
export function pathFrom(source: FileSource, cwd: string, path: string): string {
  const literal = isAbsolute(path) ? path : child(cwd, path);
  const isLiteral =
    path.includes('\\') && process.platform !== 'win32' && source.kind(literal) !== 'missing';
  return isLiteral ? literal.replace(/\/+$/, '') : resolve(cwd, path);
}

/** What is written to the disk must have been read from it. */
export function requireDisk(options: Options): Options {
  if (options.files ?? options.overlay ?? options.source)
    throw new UsageError(
      'This function writes to the disk, so it takes no files, overlay or source.',
    );
  return options;
}

export function folderOf(options: Options): string {
  if (typeof options !== 'object' || Array.isArray(options))
    throw new UsageError("Options must be an object, such as { paths: ['ccpe'] }.");
  const { files, cwd } = options;
  const processFolder = files ? MEMORY_ROOT : fromNative(process.cwd());
  return cwd === undefined ? processFolder : resolve(processFolder, cwd);
}

export function environmentOf(options: Options): Environment {
  const inMemory = options.files !== undefined;
  const cwd = folderOf(options);
  const replaced = Object.entries({ ...options.files, ...options.overlay });
  const base = options.source ?? (inMemory ? nothing : disk);
  const source =
    replaced.length > 0
      ? new Overlay(
          base,
          replaced.map(([path, content]) => [resolve(cwd, path), content]),
        )
      : base;

  const variables = inMemory ? {} : process.env;
  const namedRoot = options.ccpeRoot ?? (variables.CCPE_ROOT || undefined);
  const ccpeRoot = namedRoot && pathFrom(source, cwd, namedRoot);
  if (options.ccpeRoot !== undefined && (!ccpeRoot || source.kind(ccpeRoot) !== 'folder')) {
    throw new UsageError(`The CCPE root ${options.ccpeRoot} is not a folder.`);
  }
  const config =
    typeof options.config === 'string'
      ? readConfig(source, pathFrom(source, cwd, options.config), cwd)
      : options.config && checkedConfig(options.config, cwd, 'The config');
  const folders = (options.transcriptsDirs ?? []).map((path) => {
    const folder = pathFrom(disk, cwd, path);
    if (disk.kind(folder) !== 'folder')
      throw new UsageError(`The transcripts folder ${path} does not exist.`);
    return folder;
  });
  const transcripts =
    options.transcripts || folders.length > 0
      ? { usual: options.transcripts === true, folders }
      : undefined;
  return {
    source,
    cwd,
    home: inMemory ? undefined : normalize(homedir()),
    ccpeRoot,
    config,
    transcripts,
    variables,
  };
}
