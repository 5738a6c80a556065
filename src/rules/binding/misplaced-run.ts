import { guaranteed } from '../../common/errors.js';
import { basename, below, dirname, relative } from '../../common/paths.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Project } from '../../model/project.js';
import type { Run } from '../../model/run.js';
import { statementOf } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';

/** Returns the name of the run's first folder below the run root, or else of its parent folder. */
function participantFolderOf({ path }: Run, runRoot: Project['runRoot']): string {
  const parent = dirname(path);
  const belowRunRoot = runRoot && below(runRoot.path, parent);
  return belowRunRoot?.split('/')[0] ?? basename(parent);
}

export const misplacedRun: RunRule = {
  id: 'misplaced-run',
  scope: 'run',
  when: 'once-prepared',
  level: 'warning',
  summary:
    "The return path points into another run, or the run lies in another participant's folder.",
  basis: [consumerSetup('5')],
  why:
    'It usually means that a packet was copied, ' +
    "and a reply could overwrite another run's evidence.",
  remedy:
    'Check that this packet was written for this run. ' +
    "Move a misfiled run whole, to its own participant's folder.",
  examples: [
    {
      title: 'A copied return path',
      packet: { returned_output_path: 'ccpe/invocations/critic/r0/returned-output.md' },
    },
    {
      title: 'Filed under the auditor',
      fields: {
        participant_id: 'auditor',
        canonical_artifact_path: 'ccpe-system/agents/agent-specs/auditor.agent.md',
      },
    },
  ],
  check(run, { root, registry, runRoot }) {
    const drafts: FindingDraft[] = [];
    if (run.returnsInto) {
      const otherRun = relative(root, run.returnsInto.folder);
      drafts.push({
        place: run.returnsInto.place,
        message: `The return path points into another run, ${otherRun}.`,
      });
    }
    const folder = participantFolderOf(run, runRoot);
    if (run.registered && folder !== run.participantId && registry?.participants.has(folder)) {
      drafts.push({
        place: guaranteed(statementOf(run, 'participant_id'), 'the participant id').place,
        message: `This is a run of ${run.participantId}, but it lies in the folder of ${folder}.`,
      });
    }
    return drafts;
  },
  checklist: { fails: ['return-path', 'run-folder'] },
};
