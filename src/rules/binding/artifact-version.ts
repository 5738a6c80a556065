import type { FindingDraft } from '../../model/finding.js';
import type { Run } from '../../model/run.js';
import {
  MIN_PASTED_SHARE,
  hashMatches,
  mustBePasted,
  versionsOf,
} from '../../queries/artifact-version.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { statementOf } from '../../queries/statements.js';
import { UNCHECKED } from '../outcome.js';
import { type RunRule, related } from '../rule.js';
import { OWN_CHECK } from '../shared/basis.js';
import { percentage } from '../shared/percentage.js';

const OTHER_SHA256 = '0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef';

function otherVersion(run: Run): FindingDraft | undefined {
  const { used, registered, present } = versionsOf(run);
  if (!used || (!registered && !present)) return undefined;
  const current = registered
    ? `the registry has ${registered.value}`
    : `the artifact is now ${present}`;
  return {
    place: used.place,
    message: `The run used version ${used.value}, but ${current}.`,
    related: registered && [related(registered.place, 'the registered version')],
  };
}

/** A paste that holds less than `MIN_PASTED_SHARE` is reported as artifact-not-pasted. */
function partialPaste(run: Run): FindingDraft | undefined {
  if (!run.prompt || !mustBePasted(run)) return undefined;
  const share = run.promptUse?.pastedShare();
  if (share === undefined || share === 1 || share < MIN_PASTED_SHARE) return undefined;
  return {
    place: run.prompt.canonicalSection().place,
    message: `The prompt holds only ${percentage(share)} of the artifact's lines.`,
  };
}

export const artifactVersion: RunRule = {
  id: 'artifact-version',
  scope: 'run',
  when: 'once-prepared',
  level: 'warning',
  needs: ['ccpe-root'],
  summary:
    "The run's version or SHA-256 is not that of the registered artifact, " +
    'or a paste lacks some of the artifact.',
  basis: [OWN_CHECK],
  why:
    'The run was real, but the participant that made it is not quite the one that ' +
    'the project has now.',
  remedy:
    'If the difference matters to your decision, ' +
    'invoke the participant again with the present artifact.',
  examples: [
    {
      title: 'The registry has moved on',
      fields: { canonical_artifact_version: '1.1' },
      registry: ['version: current', 'version: 1.10'],
    },
    {
      title: 'The artifact was edited since',
      packet: { canonical_artifact_sha256: OTHER_SHA256 },
    },
  ],
  applies: (run) => !isSynthesis(run),
  check(run) {
    const differs = otherVersion(run);
    if (differs) return differs;
    const { artifact } = run;
    if (artifact?.body === undefined)
      return artifact?.state === 'unreachable' ? UNCHECKED : undefined;

    const hash = statementOf(run, 'canonical_artifact_sha256');
    if (hash && !hashMatches(hash.value, artifact))
      return {
        place: hash.place,
        message: 'This is not the SHA-256 of the artifact as it is now.',
      };
    return partialPaste(run);
  },
};
