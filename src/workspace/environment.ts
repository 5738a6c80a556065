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
}
