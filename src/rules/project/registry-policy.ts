import { quote, squash } from '../../common/text.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Settings } from '../../model/project.js';
import { AUTHORITIES, BOOLEANS } from '../../model/vocabulary.js';
import type { ProjectRule } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';
import { ASK_THE_OWNER } from '../shared/remedies.js';

const POLICY = [
  ['no_simulation_requirement', 'true', 'allows simulation'],
  ['allow_simulation', 'false', 'allows simulation'],
  ['packet_only_is_execution', 'false', 'counts a packet as execution'],
  ['prompt_to_send_only_is_execution', 'false', 'counts a prompt as execution'],
  ['task_prompt_authority', AUTHORITIES.task_prompt_authority, 'lets the task define the role'],
  [
    'output_structure_authority',
    AUTHORITIES.output_structure_authority,
    'takes the output structure away from the artifact',
  ],
] as const;

function breaches(settings: Settings): FindingDraft[] {
  return POLICY.flatMap(([key, wanted, effect]) => {
    const setting = settings.get(key);
    // A flag that is neither true nor false is the schema's to report.
    const isBreach =
      setting &&
      squash(setting.value) !== squash(wanted) &&
      (wanted.includes('_') || BOOLEANS.some((word) => word === setting.value));
    return isBreach
      ? {
          place: setting.place,
          message: `The registry ${effect}: ${key} is ${quote(setting.value)}, where the protocol has ${wanted}.`,
          about: [key],
        }
      : [];
  });
}

export const registryPolicy: ProjectRule = {
  id: 'registry-policy',
  scope: 'project',
  level: 'error',
  needs: ['registry'],
  summary:
    'The registry allows simulation, counts a packet or prompt as execution, or moves either authority.',
  basis: [consumerSetup('6')],
  why: 'Orchestrators read the registry as their instructions. ccpelint judges runs by the protocol whatever it says.',
  remedy: `Restore the protocol's policy. ${ASK_THE_OWNER}`,
  examples: [
    {
      title: 'Packets count as runs',
      registry: ['packet_only_is_execution: false', 'packet_only_is_execution: true'],
    },
  ],
  check({ registry }) {
    if (!registry) return undefined;
    const entries = [...registry.participants.values()].map(({ settings }) => settings);
    return [registry.settings, registry.defaults, ...entries].flatMap(breaches);
  },
  checklist: {
    fails: ['no-packet-alone', 'no-prompt-alone', 'task-authority', 'output-authority'],
  },
  doctor: { item: 'registry' },
};
