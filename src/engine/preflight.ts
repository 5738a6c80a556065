import type { CheckedItem, Preflight } from '../model/answers.js';
import type { Project } from '../model/project.js';
import type { Run } from '../model/run.js';
import { BLOCKED_MISSING_ARTIFACT, FILE_NAMES } from '../model/vocabulary.js';
import { isPasteMode, isSynthesis } from '../queries/run-kinds.js';
import { isAccepted } from '../queries/words.js';
import { RULE_BY_ID } from '../rules/index.js';
import { needForPrompt } from '../rules/prompt/prompt-missing.js';
import type { Tree } from '../rules/rule.js';
import { consumerSetup } from '../rules/shared/basis.js';
import { type Fault, checkRun } from './check-run.js';
import { faultsFor } from './checklist.js';
import { judge } from './judge.js';
import { type ShowPath, shownCause } from './results.js';

interface Step {
  text: string;
  rules: string[];
  about?: string[];
  isSkipped?: (run: Run, project: Project) => boolean;
  /** An earlier step has left this one with nothing to look at. */
  isUnknown?: (run: Run) => boolean;
}

const isUnreadable = (run: Run): boolean => run.unreadable.length > 0;

const ARTIFACT_STEP: Step = {
  text: 'The artifact can be read, or is pasted',
  rules: ['artifact-missing', 'ccpe-root-unreachable', 'artifact-not-pasted'],
  isSkipped: isSynthesis,
  isUnknown: (run) => !run.artifact,
};
/** It takes every fault that no other step does. */
const PACKET_STEP: Step = {
  text: 'The packet is written, and sound',
  rules: [],
  isUnknown: isUnreadable,
};
const STEPS: Step[] = [
  {
    text: 'The project has a registry',
    rules: ['registry-missing'],
    isSkipped: (_, project) => project.waivesRegistry,
  },
  {
    text: 'The participant id resolves to an artifact',
    rules: ['participant-unregistered', 'registry-mismatch', 'registry-invalid'],
    isSkipped: (run, project) => project.waivesRegistry || isSynthesis(run),
    isUnknown: (run) => !run.registered,
  },
  ARTIFACT_STEP,
  { text: 'The run has a folder that can be read', rules: ['unreadable-file'] },
  PACKET_STEP,
  {
    text: 'A prompt is written where the carrier needs one',
    rules: ['prompt-missing', 'prompt-omits-artifact'],
    isSkipped: (run) => !run.prompt,
    isUnknown: isUnreadable,
  },
  {
    text: 'The task is kept apart from the role',
    rules: ['role-authority'],
    isUnknown: isUnreadable,
  },
  {
    text: 'There is an output contract and a return path',
    rules: ['packet-incomplete'],
    about: ['output_contract', 'returned_output_path'],
    isSkipped: (run) => !run.packet || isSynthesis(run),
    isUnknown: isUnreadable,
  },
];
/** Only a launch can mend these. */
const AFTER_LAUNCH = new Set(['packet-only', 'prompt-only', 'turn-record', 'unaccepted-input']);

/** Warnings afterwards, when it is too late to mend them. */
const MENDED_BEFORE_LAUNCH = new Set(['path-missing', 'packet-incomplete']);

/** The run as it stood before launch, whether it has stopped or returned since. */
function beforeLaunch(run: Run): Run {
  const records = run.records.filter((record) => record !== run.output);
  return {
    ...run,
    records,
    output: undefined,
    hasResult: false,
    otherArtifactLoaded: undefined,
    replies: [],
    declaredVerdict: 'blocked',
    stop: undefined,
  };
}

function launchFaults(run: Run, project: Project): Fault[] {
  const checked = checkRun(run, project);
  const judgement = judge(project, [checked]);
  const own = judgement.runs.get(run.path)!.faults.filter(({ ruleId }) => {
    return (
      MENDED_BEFORE_LAUNCH.has(ruleId) ||
      (RULE_BY_ID.get(ruleId)!.level !== 'warning' && !AFTER_LAUNCH.has(ruleId))
    );
  });
  const faults = [...own, ...judgement.faults.filter((fault) => fault.rejectsRun?.(checked.facts))];

  // A lint only notes that it cannot see the artifact. A launch has to stop for it.
  if (
    run.artifact &&
    run.artifact.text === undefined &&
    !isSynthesis(run) &&
    !isPasteMode(run.mode) &&
    !faults.some(({ ruleId }) => ruleId === 'artifact-missing')
  ) {
    const unreachable = judgement.faults.find(({ ruleId }) => ruleId === 'ccpe-root-unreachable');
    faults.push(
      unreachable ?? {
        ruleId: 'artifact-missing',
        rejects: true,
        place: run.anchor,
        message: 'The artifact cannot be read on this machine.',
      },
    );
  }
  const need = run.packet && needForPrompt(run);
  if (need && !run.prompt) {
    const message = `${need.field} is ${need.value}, so the carrier needs a ${FILE_NAMES.prompt}.`;
    faults.push({
      ruleId: 'prompt-missing',
      rejects: true,
      place: need.place,
      message,
      help: 'Write it before launch; `ccpelint new` does.',
    });
  }
  if (!run.packet && !run.skill && run.prompt && run.unreadable.length === 0) {
    faults.push({
      ruleId: 'packet-missing',
      rejects: true,
      place: run.anchor,
      message: `The run has no ${FILE_NAMES.packet}.`,
      help: 'Write it before launch; `ccpelint new` does.',
    });
  }
  return faults;
}

/** The sources of a synthesis that would reject it once it is written. */
function unacceptedSources({ inputs, path }: Run, tree: Tree): Fault[] {
  return inputs.flatMap(({ isResult, path: input, written: { place } }) => {
    const source = isResult ? tree.runAt(input) : undefined;
    if (!source || source.path === path || isAccepted(tree.verdictOf(source))) return [];
    const message = `The source ${tree.nameOf(source.path)} is ${tree.verdictOf(source)}, so it cannot be summarised.`;
    return { ruleId: 'synthesis-sources', rejects: true, place, message };
  });
}

/** Steps 1 to 8 of the consumer setup's preflight. `tree` is needed for a synthesis. */
export function preflightOf(
  launched: Run,
  project: Project,
  tree: Tree | undefined,
  show: ShowPath,
): Preflight {
  const run = beforeLaunch(launched);
  const faults = [...launchFaults(run, project), ...(tree ? unacceptedSources(run, tree) : [])];
  const claimed = new Set(STEPS.flatMap((step) => faultsFor(step, faults)));

  const items = STEPS.map((step): CheckedItem => {
    const { text, rules, isSkipped, isUnknown } = step;
    const own =
      step === PACKET_STEP
        ? faults.filter((fault) => !claimed.has(fault))
        : faultsFor(step, faults);
    const problems = own.map((fault) => shownCause(fault, show));
    const withoutProblems = isSkipped?.(run, project)
      ? 'not-applicable'
      : isUnknown?.(run)
        ? 'unchecked'
        : 'passed';
    const status = problems.length > 0 ? 'failed' : withoutProblems;
    return {
      source: consumerSetup('9'),
      text,
      status,
      rules: [...new Set([...rules, ...problems.map(({ ruleId }) => ruleId)])],
      problems,
    };
  });
  const lacksArtifact =
    run.artifact?.text === undefined &&
    (faultsFor(ARTIFACT_STEP, faults).length > 0 ||
      (run.artifact !== undefined && isPasteMode(run.mode) && !run.prompt));
  return {
    version: 1,
    run: show(run.path),
    status: lacksArtifact ? BLOCKED_MISSING_ARTIFACT : faults.length > 0 ? 'not_ready' : 'ready',
    items,
  };
}
