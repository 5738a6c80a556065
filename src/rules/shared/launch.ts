import { isPasteMode, isSynthesis } from '../../queries/run-kinds.js';
import type { Launch } from '../roles.js';

/** A lint only notes that it cannot see an artifact, but a launch has to stop for that. */
export function lacksArtifactUnreported({ run, findings }: Launch): boolean {
  if (!run.artifact || run.artifact.text !== undefined) return false;
  if (isSynthesis(run) || isPasteMode(run.mode)) return false;
  return !findings.some(
    ({ ruleId }) => ruleId === 'artifact-missing' || ruleId === 'ccpe-root-unreachable',
  );
}
