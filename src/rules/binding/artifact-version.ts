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
import { type RunRule, UNCHECKED, related } from '../rule.js';
import { OWN_CHECK } from '../shared/basis.js';

function otherVersion(run: Run): FindingDraft | undefined {
  const { used, registered, present } = versionsOf(run);
  if (!used || (!registered && !present)) return undefined;
  return {
    place: used.place,
    message: `The run used version ${used.value}, but ${registered ? `the registry has ${registered.value}` : `the artifact is now ${present}`}.`,
    related: registered && [related(registered.place, 'the registered version')],
  };
}

export const artifactVersion: RunRule = {
  id: 'artifact-version',
  scope: 'run',
  when: 'once-prepared',
  level: 'warning',
  needs: ['ccpe-root'],
  summary:
    "The run's version or SHA-256 is not that of the registered artifact, or a paste lacks some of the artifact.",
  basis: [OWN_CHECK],
  why: 'The run was real, but the participant that made it is not quite the one that the project has now.',
  remedy:
    'If the difference matters to your decision, invoke the participant again with the present artifact.',
  examples: [
    {
      title: 'The registry has moved on',
      fields: { canonical_artifact_version: '1.1' },
      registry: ['version: current', 'version: 1.10'],
    },
    {
      title: 'The artifact was edited since',
      packet: { canonical_artifact_sha256: '0123456789abcdef'.repeat(4) },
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
    const share = (mustBePasted(run) ? run.promptUse?.pastedShare() : undefined) ?? 1;
    if (share === 1 || share < MIN_PASTED_SHARE) return undefined;
    return {
      place: run.prompt!.canonicalSection().place,
      message: `The prompt holds only ${Math.floor(share * 100)}% of the artifact's lines.`,
    };
  },
};
