import type { Field } from '../../model/fields.js';
import { given, placeFor } from '../../model/record.js';
import { listOf } from '../../model/text.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

const MUST_BE_FILLED: readonly Field[] = ['task_input', 'files_read', 'procedure_steps_completed', 'validation_checks'];
/** "None" is a fair answer to these. */
const MUST_BE_PRESENT: readonly Field[] = ['files_written', 'skipped_or_failed_steps'];

export const skillRecordIncomplete: RunRule = {
  id: 'skill-record-incomplete',
  scope: 'run',
  stage: 'result',
  level: 'reject',
  summary:
    "A skill record's task input, files read, steps or checks are unset, or its files-written or skipped-steps part is absent.",
  basis: [packetProtocol('3')],
  why: 'These parts are what shows that the skill was followed and its result checked.',
  remedy:
    'Execute the skill from its spec and record each part as you do it. If it cannot be run, remove the unfilled record and mark the run blocked.',
  examples: [{ title: 'No checks', kind: 'skill', fields: { validation_checks: 'TBD' } }],
  applies: (run) => run.skill !== undefined,
  check({ skill }) {
    const lacking = [
      ...MUST_BE_FILLED.filter(
        (field) => !given(skill, field) && !(field === 'task_input' && given(skill, 'current_task')),
      ),
      ...MUST_BE_PRESENT.filter((field) => !skill!.statements.has(field)),
    ];
    const parts = lacking.map((field) => field.replaceAll('_', ' '));
    return (
      lacking[0] && {
        place: placeFor(skill!, lacking[0]),
        message: `The skill record gives no ${listOf(parts, 'or')}.`,
        about: lacking,
      }
    );
  },
};
