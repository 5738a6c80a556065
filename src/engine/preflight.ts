import type { CheckedItem, Preflight } from '../model/answers.js';
import type { Project } from '../model/project.js';
import { type Run, isPasteMode, isSynthesis } from '../model/run.js';
import { BLOCKED_MISSING_ARTIFACT, FILE_NAMES } from '../model/vocabulary.js';
import { RULE_BY_ID } from '../rules/index.js';
import { needForPrompt } from '../rules/prompt/prompt-missing.js';
import { consumerSetup } from '../rules/shared/basis.js';
import { type Fault, checkRun } from './check-run.js';
import { faultsFor } from './checklist.js';
import { judge } from './judge.js';
import { type ShowPath, causeOf } from './results.js';

const ARTIFACT_STEP = 2;
const PACKET_STEP = 4;
const STEPS: { text: string; rules: string[]; about?: string[] }[] = [
  { text: 'The project has a registry', rules: ['registry-missing'] },
  {
    text: 'The participant id resolves to an artifact',
    rules: ['participant-unregistered', 'registry-mismatch', 'registry-invalid'],
  },
  {
    text: 'The artifact can be read, or is pasted',
    rules: ['artifact-missing', 'ccpe-root-unreachable', 'artifact-not-pasted'],
  },
  { text: 'The run has a folder that can be read', rules: ['unreadable-file'] },
  { text: 'The packet is written, and sound', rules: [] },
  { text: 'A prompt is written where the carrier needs one', rules: ['prompt-missing', 'prompt-omits-artifact'] },
  { text: 'The task is kept apart from the role', rules: ['role-authority'] },
  {
    text: 'There is an output contract and a return path',
    rules: ['packet-incomplete'],
    about: ['output_contract', 'returned_output_path'],
  },
];
/** Only a launch can mend these. */
const AFTER_LAUNCH = new Set(['packet-only', 'prompt-only', 'turn-record', 'unaccepted-input']);

/** The run as it stood before launch, whether it has stopped or returned since. */
function beforeLaunch(run: Run): Run {
  const records = run.records.filter((record) => record !== run.output);
  return { ...run, records, output: undefined, hasResult: false, standing: 'blocked', stop: undefined };
}

function launchFaults(run: Run, project: Project): Fault[] {
  const checked = checkRun(run, project);
  const judgement = judge(project, [checked], () => '');
  const own = judgement.runs.get(run.path)!.faults.filter(({ ruleId }) => {
    const isMissingInput = ruleId === 'path-missing';
    return isMissingInput || (RULE_BY_ID.get(ruleId)!.level !== 'warning' && !AFTER_LAUNCH.has(ruleId));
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

/** Steps 1 to 8 of the consumer setup's preflight. */
export function preflightOf(launched: Run, project: Project, show: ShowPath): Preflight {
  const run = beforeLaunch(launched);
  const faults = launchFaults(run, project);
  const byStep = STEPS.map((step) => faultsFor(step, faults));
  byStep[PACKET_STEP] = faults.filter((fault) => !byStep.some((each) => each.includes(fault)));

  const skips = [
    project.waivesRegistry,
    project.waivesRegistry || isSynthesis(run),
    isSynthesis(run),
    false,
    false,
    !run.prompt,
    false,
    !run.packet || isSynthesis(run),
  ];
  const unknown = [false, !run.registered, !run.artifact, false, run.unreadable.length > 0];
  const items = STEPS.map(({ text, rules }, index): CheckedItem => {
    const problems = byStep[index]!.map((fault) => causeOf(fault, show));
    const status =
      problems.length > 0
        ? 'failed'
        : skips[index]
          ? 'not-applicable'
          : unknown[Math.min(index, PACKET_STEP)]
            ? 'unchecked'
            : 'passed';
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
    (items[ARTIFACT_STEP]!.status === 'failed' || (run.artifact !== undefined && isPasteMode(run.mode) && !run.prompt));
  return {
    version: 1,
    run: show(run.path),
    status: lacksArtifact ? BLOCKED_MISSING_ARTIFACT : faults.length > 0 ? 'not_ready' : 'ready',
    items,
  };
}
