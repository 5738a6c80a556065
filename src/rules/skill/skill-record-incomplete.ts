import type { Field } from '../../model/fields.js';
import { given, placeFor } from '../../model/record.js';
import { listOf } from '../../model/text.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

export const SIGNS_OF_EXECUTION: readonly Field[] = ['files_read', 'procedure_steps_completed', 'validation_checks'];
const MUST_BE_FILLED: readonly Field[] = ['task_input', ...SIGNS_OF_EXECUTION];
const NOT_DONE = /^(?:not (?:run|executed|done|performed)|skipped|未执行|未运行)?[.。]?$/i;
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
    'Execute the skill from its spec and record each part as you do it. If it cannot be run, mark the run blocked (`ccpelint record --blocked`).',
  examples: [{ title: 'No checks', kind: 'skill', fields: { validation_checks: 'TBD' } }],
  applies: (run) => run.skill !== undefined,
  check({ skill }) {
    const lacking = [
      ...MUST_BE_FILLED.filter(
        (field) =>
          NOT_DONE.test(given(skill, field)?.value ?? '') && !(field === 'task_input' && given(skill, 'current_task')),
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
