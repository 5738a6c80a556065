import { homedir } from 'node:os';
import { UsageError } from '../common/errors.js';
import { normalize, resolve } from '../common/paths.js';
import type { Config, ConfigFile } from '../model/config.js';
import { pathFrom } from './caller-paths.js';
import { checkedConfig, readConfig } from './config.js';
import { disk, fromNative } from './disk.js';
import type { Environment } from './environment.js';
import { Overlay, nothing } from './overlay.js';
import type { FileSource } from './source.js';

/** These options say where the files are, and hold the settings that a verdict can depend on. */
export interface Options {
  /** Paths are relative to this folder, going in and coming out. It defaults to the current one. */
  cwd?: string;
  /** This is a whole tree in memory, by path. The disk and the environment are then not read. */
  files?: Record<string, string | Uint8Array>;
  /** These files stand in for those on the disk, as unsaved buffers do. Null hides a file. */
  overlay?: Record<string, string | Uint8Array | null>;
  /** Files are read from here instead of from the disk. */
  source?: FileSource;
  /** This config file, or its content, replaces the one found above each project. */
  config?: string | ConfigFile;
  /** This is the real CCPE root. It is `CCPE_ROOT` by default. */
  ccpeRoot?: string;
  /**
   * Check runs against the transcripts in Codex's and Claude Code's own folders. `gate`, `show` and
   * `record` do so unless this is false, which turns all transcripts off.
   */
  transcripts?: boolean;
  /** Check runs against the transcripts in these folders. */
  transcriptsDirs?: readonly string[];
  onProgress?: (done: number, total: number) => void;
}

/** These options make a lint judge a change in git. */
export interface Comparison {
  /** Judge the index rather than the working tree. */
  staged?: boolean;
  /** Compare with the merge base of this ref as well as with HEAD. */
  since?: string;
}

export interface TrustOptions {
  /** Count only the owner's decisions that are signed by a key in this file. */
  signers?: string;
}

/** Functions that write to the disk must read from it too. */
export type WritingOptions = Omit<Options, 'files' | 'overlay' | 'source'>;

const MEMORY_ROOT = '/project';

export function requireDisk(options: Options): Options {
  if (options.files ?? options.overlay ?? options.source) {
    throw new UsageError(
      'This function writes to the disk, so it takes no files, overlay or source.',
    );
  }
  return options;
}

export function folderOf(options: Options): string {
  if (typeof options !== 'object' || Array.isArray(options)) {
    throw new UsageError("Options must be an object, such as { paths: ['ccpe'] }.");
  }
  const { files, cwd } = options;
  const processFolder = files ? MEMORY_ROOT : fromNative(process.cwd());
  return cwd === undefined ? processFolder : resolve(processFolder, cwd);
}

function sourceOf({ source, files, overlay }: Options, cwd: string): FileSource {
  const base = source ?? (files ? nothing : disk);
  const replaced = Object.entries({ ...files, ...overlay });
  if (replaced.length === 0) return base;
  return new Overlay(
    base,
    replaced.map(([path, content]) => [resolve(cwd, path), content]),
  );
}

function namedCcpeRoot(source: FileSource, cwd: string, path: string): string {
  const folder = pathFrom(source, cwd, path);
  if (path !== '' && source.kind(folder) === 'folder') return folder;
  throw new UsageError(`The CCPE root ${path} is not a folder.`);
}

function namedConfig({ config }: Options, source: FileSource, cwd: string): Config | undefined {
  if (typeof config === 'string') return readConfig(source, pathFrom(source, cwd, config), cwd);
  return config && checkedConfig(config, cwd, 'The config');
}

function transcriptsAskedFor(options: Options, cwd: string): Environment['transcripts'] {
  if (options.transcripts === false) return false;
  const folders = (options.transcriptsDirs ?? []).map((path) => {
    const folder = pathFrom(disk, cwd, path);
    if (disk.kind(folder) === 'folder') return folder;
    throw new UsageError(`The transcripts folder ${path} does not exist.`);
  });
  if (!options.transcripts && folders.length === 0) return undefined;
  return { usual: options.transcripts === true, folders };
}

export function environmentOf(options: Options): Environment {
  const cwd = folderOf(options);
  const source = sourceOf(options, cwd);
  const variables = options.files ? {} : process.env;
  // Unlike the option, the variable may name a folder that is not on this machine.
  const usualRoot = variables.CCPE_ROOT ? pathFrom(source, cwd, variables.CCPE_ROOT) : undefined;
  return {
    source,
    cwd,
    home: options.files ? undefined : normalize(homedir()),
    ccpeRoot:
      options.ccpeRoot === undefined ? usualRoot : namedCcpeRoot(source, cwd, options.ccpeRoot),
    config: namedConfig(options, source, cwd),
    transcripts: transcriptsAskedFor(options, cwd),
    variables,
  };
}
