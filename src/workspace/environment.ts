import type { Config } from '../model/config.js';
import type { FileSource } from './source.js';

/** This holds everything outside a project that its verdicts can depend on. */
export interface Environment {
  source: FileSource;
  cwd: string;
  home?: string;
  /** This is the real CCPE root, from the command line or `CCPE_ROOT`. */
  ccpeRoot?: string;
  /** The caller named this config, so it replaces any that would be found. */
  config?: Config;
  /**
   * This says whether to look in the agents' usual transcript folders, and in which other places.
   * Where it is unset, the config decides.
   */
  transcripts?: false | { usual: boolean; folders: string[] };
  /** A hook is told which thread calls it, and where that thread's transcript is. */
  caller?: { id?: string; transcript?: string };
  /** Transcripts are streamed from the disk and not from the source, so a watcher is told here. */
  onTranscriptPath?: (path: string) => void;
  variables: Record<string, string | undefined>;
}
