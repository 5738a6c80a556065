import type { Config } from '../model/config.js';
import type { FileSource } from './source.js';

/** Everything outside a project that its verdicts can depend on. */
export interface Environment {
  source: FileSource;
  cwd: string;
  home?: string;
  /** The real CCPE root, from the command line or `CCPE_ROOT`. */
  ccpeRoot?: string;
  /** A config that was named, and so stands for any that would be found. */
  config?: Config;
  /** Whether to look in the tools' own transcript folders, and in which others. Unset leaves it to the config. */
  transcripts?: { usual: boolean; folders: string[] };
  variables: Record<string, string | undefined>;
}
