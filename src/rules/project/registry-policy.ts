import { quote, squash } from '../../common/text.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Settings } from '../../model/project.js';
import { AUTHORITIES, BOOLEANS } from '../../model/vocabulary.js';
import type { ProjectRule } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';
import { ASK_THE_OWNER } from '../shared/remedies.js';

/** Each row has a key, the protocol's value for it, and what any other value does. */
const POLICY: [key: string, wanted: string, effect: string][] = [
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
];

const isBoolean = (value: string): boolean => BOOLEANS.some((word) => word === value);

function policyFindings(settings: Settings): FindingDraft[] {
  const drafts: FindingDraft[] = [];
  for (const [key, wanted, effect] of POLICY) {
    const setting = settings.get(key);
    if (!setting || squash(setting.value) === squash(wanted)) continue;
    // A flag that is neither true nor false is reported as registry-invalid.
    if (isBoolean(wanted) && !isBoolean(setting.value)) continue;
    drafts.push({
      place: setting.place,
      message:
        `The registry ${effect}: ${key} is ${quote(setting.value)}, ` +
        `where the protocol has ${wanted}.`,
      about: [key],
    });
  }
  return drafts;
}

export const registryPolicy: ProjectRule = {
  id: 'registry-policy',
  scope: 'project',
  level: 'error',
  needs: ['registry'],
  summary:
    'The registry allows simulation, counts a packet or prompt as execution, ' +
    'or moves either authority.',
  basis: [consumerSetup('6')],
  why:
    'Orchestrators read the registry as their instructions. ' +
    'ccpelint judges runs by the protocol whatever it says.',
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
    return [registry.settings, registry.defaults, ...entries].flatMap(policyFindings);
  },
  checklist: {
    fails: ['no-packet-alone', 'no-prompt-alone', 'task-authority', 'output-authority'],
  },
  doctor: { item: 'registry' },
};
