import { addTo } from '../../common/collections.js';
import { listOf, quote } from '../../common/text.js';
import { nearest } from '../../messages/nearest.js';
import { FIELDS, type Field } from '../../model/fields.js';
import type { Run } from '../../model/run.js';
import type { Statement } from '../../model/statement.js';
import { statementOf, statementsOf } from '../../queries/statements.js';
import { CLOSED_FIELDS } from '../../queries/words.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { invalidStatementsOf } from '../shared/invalid-statements.js';
import { MAX_RELATED_PLACES } from '../shared/limits.js';

/** The simulation flag has a rule of its own, which says more. */
const CHECKED_FIELDS = CLOSED_FIELDS.filter((field) => field !== 'simulation_only');

/** Tells whether the run can be judged in spite of an invalid value in a field. */
function isSettled(run: Run, field: Field): boolean {
  if (field === 'execution_status') return statementsOf(run, field).length > 0;
  if (field !== 'invocation_mode' && field !== 'carrier_type') return true;
  return statementOf(run, field) !== undefined;
}

export const invalidValue: RunRule = {
  id: 'invalid-value',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  summary:
    'What the run says of its mode, carrier type or status fits no member of the list. ' +
    'It is only a warning where another record settles it, and for the other lists and booleans.',
  basis: [packetProtocol('5')],
  why: 'The checks that a run must pass depend on these words.',
  remedy:
    'If this is a slip of the pen, record what really happened. If no word in the list is true ' +
    'of the run, invoke the participant in a way that the protocol knows.',
  examples: [
    { title: 'No carrier that the protocol knows', fields: { carrier_type: 'telepathy' } },
    { title: 'A short form', passes: true, fields: { carrier_type: 'codex_thread' } },
    { title: 'A translation', passes: true, fields: { invocation_mode: '路径引用' } },
  ],
  check(run) {
    const byMistake = new Map<string, Statement[]>();
    for (const field of CHECKED_FIELDS) {
      for (const statement of invalidStatementsOf(run, field))
        if (!statement.shortfall) addTo(byMistake, `${field} ${statement.value}`, statement);
    }
    return [...byMistake.values()].flatMap(([first, ...repeats]) => {
      if (!first) return [];
      const { field, value, place } = first;
      const { words = [], kind } = FIELDS[field];
      const guess = kind === 'word' ? nearest(value, words) : undefined;
      const advice = guess
        ? `which is not in its list. The nearest word is ${guess}`
        : `but must be ${listOf(words, 'or')}`;
      return {
        place,
        message: `${field} is ${quote(value)}, ${advice}.`,
        related: repeats
          .slice(0, MAX_RELATED_PLACES)
          .map((repeat) => related(repeat.place, 'the same value')),
        about: [field],
        level: isSettled(run, field) ? 'warning' : undefined,
      };
    });
  },
  checklist: { fails: ['mode', 'carrier-type', 'persistence', 'strictness'] },
  baseline: { isItemised: true },
};
