import type { Corroboration } from './corroboration.js';
import type { Run } from './run.js';

export interface RunToCorroborate {
  run: Run;
  /** Tells whether a path in a transcript names the run's artifact. */
  isArtifact: (path: string) => boolean;
}

export type Corroborator = (subject: RunToCorroborate) => Corroboration;
