import { isPasteMode, isSynthesis } from '../../queries/run-kinds.js';
import type { Launch } from '../roles.js';

/**
 * Tells whether a launch needs an artifact that cannot be read, and no finding says so yet. A lint
 * leaves such an artifact unchecked, but a launch has to stop.
 */
export function lacksArtifactUnreported({ run, findings }: Launch): boolean {
  if (!run.artifact || run.artifact.text !== undefined) return false;
  if (isSynthesis(run) || isPasteMode(run.mode)) return false;
  return !findings.some(
    ({ ruleId }) => ruleId === 'artifact-missing' || ruleId === 'ccpe-root-unreachable',
  );
}
