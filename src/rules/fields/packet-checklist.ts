import { listOf } from '../../common/text.js';
import type { Field } from '../../model/fields.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { placeFor, statementIn } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { consumerSetup, packetProtocol } from '../shared/basis.js';

const SHORT_FORM: readonly Field[] = ['task_prompt_authority', 'output_structure_authority'];
const SECTIONED_FORM: readonly Field[] = [
  'persistent_required',
  'execution_status',
  'current_task',
  'continuity_policy',
  'session_logging',
];

export const packetChecklist: RunRule = {
  id: 'packet-checklist',
  scope: 'run',
  when: 'once-prepared',
  level: 'warning',
  summary:
    "The packet completes neither the consumer setup's short form nor the packet " +
    "protocol's sectioned form.",
  basis: [packetProtocol('12'), consumerSetup('11')],
  why:
    'Each form has its own way of keeping the task apart from the role and of saying how ' +
    'the session goes on.',
  remedy: 'Use one form in full; `ccpelint new` writes a packet that completes both.',
  examples: [
    {
      title: 'Part of each form',
      packet: {
        session_logging: null,
        task_prompt_authority: null,
        output_structure_authority: null,
      },
    },
  ],
  applies: (run) => run.packet !== undefined && !isSynthesis(run),
  check({ packet }) {
    if (!packet) return undefined;
    const shortGaps = SHORT_FORM.filter((field) => !statementIn(packet, field));
    const sectionedGaps = SECTIONED_FORM.filter((field) => !statementIn(packet, field));
    const [firstShort] = shortGaps;
    const [firstSectioned] = sectionedGaps;
    if (!firstShort || !firstSectioned) return undefined;
    const isNearerShort =
      shortGaps.length / SHORT_FORM.length < sectionedGaps.length / SECTIONED_FORM.length ||
      sectionedGaps.length === SECTIONED_FORM.length;
    const [form, lacking] = isNearerShort ? ['short', shortGaps] : ['sectioned', sectionedGaps];
    return {
      place: placeFor(packet, isNearerShort ? firstShort : firstSectioned),
      message:
        `The packet completes neither form. For the nearer one, the ${form} form, no field could ` +
        `be read as ${listOf(lacking, 'or')}.`,
      about: lacking,
      isAbsence: true,
    };
  },
  checklist: {
    decides: ['persistence', 'logging'],
    fails: ['task-apart', 'task-authority', 'output-authority'],
  },
  baseline: { listsChangingGaps: true },
};
