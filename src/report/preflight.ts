import { beforeLaunch, checkLaunch } from '../engine/check-launch.js';
import type { ItemStatus, Preflight } from '../model/answers.js';
import type { Field } from '../model/fields.js';
import type { Finding } from '../model/finding.js';
import type { ShowPath } from '../model/place.js';
import type { Project } from '../model/project.js';
import type { Run } from '../model/run.js';
import { BLOCKED_MISSING_ARTIFACT } from '../model/vocabulary.js';
import { isPasteMode, isSynthesis } from '../queries/run-kinds.js';
import { RULE_BY_ID } from '../rules/by-id.js';
import { RULES } from '../rules/index.js';
import type { PreflightStepId } from '../rules/roles.js';
import { consumerSetup } from '../rules/shared/basis.js';
import type { Tree } from '../rules/tree.js';
import { checkedItemOf, isAbout } from './checked-item.js';

interface Step {
  id: PreflightStepId;
  text: string;
  /** The step takes only the findings about these fields. */
  about?: Field[];
  isSkipped?: (run: Run, project: Project) => boolean;
  /** This is true where an earlier step has left nothing to look at. */
  isUnknown?: (run: Run) => boolean;
}

const isUnreadable = (run: Run): boolean => run.unreadable.length > 0;

/** These are steps 1 to 8 of the consumer setup's Invocation Preflight. */
const STEPS: Step[] = [
  {
    id: 'registry',
    text: 'The project has a registry',
    isSkipped: (_, project) => project.waivesRegistry,
  },
  {
    id: 'participant',
    text: 'The participant id resolves to an artifact',
    isSkipped: (run, project) => project.waivesRegistry || isSynthesis(run),
    isUnknown: (run) => !run.registered,
  },
  {
    id: 'artifact',
    text: 'The artifact can be read, or is pasted',
    isSkipped: isSynthesis,
    isUnknown: (run) => !run.artifact,
  },
  { id: 'folder', text: 'The run has a folder that can be read' },
  { id: 'packet', text: 'The packet is written, and sound', isUnknown: isUnreadable },
  {
    id: 'prompt',
    text: 'A prompt is written where the carrier needs one',
    isSkipped: (run) => !run.prompt,
    isUnknown: isUnreadable,
  },
  { id: 'task', text: 'The task is kept apart from the role', isUnknown: isUnreadable },
  {
    id: 'return',
    text: 'There is an output contract and a return path',
    about: ['output_contract', 'returned_output_path'],
    isSkipped: (run) => !run.packet || isSynthesis(run),
    isUnknown: isUnreadable,
  },
];

/** The packet's step takes every finding that no other step does. */
function stepOf(finding: Finding): PreflightStepId {
  const declared = RULE_BY_ID[finding.ruleId].preflight?.step;
  const step = STEPS.find(({ id }) => id === declared);
  return step && isAbout(finding, step.about) ? step.id : 'packet';
}

function statusOfStep({ isSkipped, isUnknown }: Step, run: Run, project: Project): ItemStatus {
  if (isSkipped?.(run, project)) return 'not-applicable';
  return isUnknown?.(run) ? 'unchecked' : 'passed';
}

function lacksArtifact(run: Run, findings: readonly Finding[]): boolean {
  if (run.artifact?.text !== undefined) return false;
  if (findings.some((finding) => stepOf(finding) === 'artifact')) return true;
  return run.artifact !== undefined && isPasteMode(run.mode) && !run.prompt;
}

function readinessOf(run: Run, findings: readonly Finding[]): Preflight['status'] {
  if (lacksArtifact(run, findings)) return BLOCKED_MISSING_ARTIFACT;
  return findings.length > 0 ? 'not_ready' : 'ready';
}

export function preflightOf(
  launched: Run,
  project: Project,
  tree: () => Tree,
  show: ShowPath,
): Preflight {
  const run = beforeLaunch(launched);
  const findings = checkLaunch(run, project, tree);
  const items = STEPS.map((step) =>
    checkedItemOf(
      {
        source: consumerSetup('9'),
        text: step.text,
        rules: RULES.filter(({ preflight }) => preflight?.step === step.id).map(({ id }) => id),
        findings: findings.filter((finding) => stepOf(finding) === step.id),
        statusWithoutFindings: statusOfStep(step, run, project),
      },
      show,
    ),
  );
  return { version: 1, run: show(run.path), status: readinessOf(run, findings), items };
}
