import { placeAt } from '../common/places.js';
import type { CheckedItem, Diagnosis } from '../model/answers.js';
import type { Project } from '../model/project.js';
import { CCPE_FILES } from '../model/vocabulary.js';
import { consumerSetup } from '../rules/shared/basis.js';
import type { Fault } from './check-run.js';
import { faultsFor } from './checklist.js';
import { judge } from './judge.js';
import { type ShowPath, shownCause } from './results.js';

/** What the rules cannot know, because it is about the machine or the caller's plans. */
export interface Surroundings {
  hasRunRoot: boolean;
  canWriteRegistry: boolean;
  /** The participants that the project means to invoke. */
  planned: readonly string[];
}

/** The consumer setup's environment check. It needs no runs. */
export function diagnosisOf(
  project: Project,
  { hasRunRoot, canWriteRegistry, planned }: Surroundings,
  show: ShowPath,
): Diagnosis {
  const { faults } = judge(project, []);
  const { registry, root, ccpeRoot, runRoot, waivesRegistry } = project;
  const place = registry?.start ?? placeAt(root);
  const own = (ruleId: string, message: string, help: string): Fault => ({
    ruleId,
    message,
    help,
    place,
    rejects: false,
  });
  const of = (...rules: string[]): Fault[] => faultsFor({ rules }, faults);
  const hasRegistry = registry !== undefined && !registry.broken;
  const hasRoot = ccpeRoot?.state === 'found';
  const item = (text: string, problems: Fault[], isChecked: boolean): CheckedItem => ({
    source: consumerSetup('7'),
    text,
    status:
      problems.length > 0
        ? 'failed'
        : isChecked
          ? 'passed'
          : waivesRegistry
            ? 'not-applicable'
            : 'unchecked',
    rules: [...new Set(problems.map(({ ruleId }) => ruleId))],
    problems: problems.map((fault) => shownCause(fault, show)),
  });
  const ccpeFile = (text: string, name: string): CheckedItem =>
    item(
      text,
      project.missingCcpeFiles.includes(name)
        ? [own('ccpe-file-missing', `The CCPE root has no ${name}.`, 'Restore the CCPE checkout.')]
        : [],
      hasRoot,
    );

  const registryFaults = registry
    ? [
        ...of('registry-invalid', 'registry-policy'),
        ...(canWriteRegistry
          ? []
          : [own('registry-invalid', 'The registry cannot be written.', 'Check its permissions.')]),
      ]
    : waivesRegistry
      ? []
      : [
          own(
            'registry-missing',
            'There is no registry here or in any folder above.',
            'Run `ccpelint init --ccpe-root <dir>` in the project folder.',
          ),
        ];
  const unregistered = (
    hasRegistry ? planned.filter((id) => !registry.participants.has(id)) : []
  ).map((id) =>
    own(
      'participant-unregistered',
      `${id} is not in the registry.`,
      'Add it with `ccpelint register <artifact>`.',
    ),
  );
  const noRunRoot = own(
    'registry-invalid',
    `The run root ${runRoot ? show(runRoot.path) : 'that the registry names'} is not there.`,
    '`ccpelint init` creates it.',
  );
  const items = [
    item('The CCPE root is on this machine', of('ccpe-root-unreachable'), hasRoot),
    ccpeFile('It has the entrypoint, Interface.md', CCPE_FILES.entrypoint),
    ccpeFile('It has the consumer setup', CCPE_FILES.setup),
    ccpeFile('It has the packet protocol', CCPE_FILES.protocol),
    item('The project has a sound registry that it can update', registryFaults, hasRegistry),
    item(
      `The participants are registered (${registry?.participants.size ?? 0} in all)`,
      unregistered,
      hasRegistry,
    ),
    item(
      'Every registered artifact can be read, or is pasted',
      of('artifact-missing', 'native-agent-definition'),
      hasRegistry && [...project.artifacts.values()].every(({ state }) => state !== 'unreachable'),
    ),
    item('The project has a run root', hasRegistry && !hasRunRoot ? [noRunRoot] : [], hasRegistry),
  ];
  return {
    version: 1,
    project: show(root),
    ok: items.every(({ status }) => status !== 'failed'),
    items,
  };
}
