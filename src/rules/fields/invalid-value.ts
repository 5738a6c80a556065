import { FIELDS } from '../../model/fields.js';
import type { RunRecord, Statement } from '../../model/record.js';
import { addTo, listOf, quote } from '../../model/text.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { nearest } from '../../messages/nearest.js';
import { schemaFaultsOf } from '../shared/record-schemas.js';

/** These have rules of their own, which say more. */
const hasOwnRule = (record: RunRecord, { field }: Statement): boolean =>
  field === 'simulation_only' || (field === 'execution_status' && record.kind === 'output');

export const invalidValue: RunRule = {
  id: 'invalid-value',
  scope: 'run',
  stage: 'prepared',
  level: 'reject',
  summary: 'A mode, carrier type, participant type, packet type, status or boolean is outside its list.',
  basis: [packetProtocol('5')],
  why: 'The checks that a run must pass depend on these words, and ccpelint does not guess them.',
  remedy:
    'If this is a slip of the pen, record what really happened. If no word in the list is true of the run, invoke the participant in a way that the protocol knows.',
  examples: [
    { title: 'A shortened carrier type', fields: { carrier_type: 'codex_thread' } },
    { title: 'A word in title case', passes: true, fields: { carrier_type: 'Codex Thread Participant' } },
  ],
  check(run) {
    const byMistake = new Map<string, Statement[]>();
    for (const record of run.records) {
      for (const statement of schemaFaultsOf(record).invalid) {
        if (!hasOwnRule(record, statement)) addTo(byMistake, `${statement.field} ${statement.value}`, statement);
      }
    }
    return [...byMistake.values()].map(([first, ...repeats]) => {
      const { field, value, place } = first!;
      const words = FIELDS[field].words!;
      const guess = FIELDS[field].kind === 'word' ? nearest(value, words) : undefined;
      return {
        place,
        message: `${field} is ${quote(value)}, ${guess ? `which is not in its list. The nearest word is ${guess}` : `but must be ${listOf(words, 'or')}`}.`,
        related: repeats.slice(0, 5).map((repeat) => related(repeat.place, 'the same value')),
        about: [field],
      };
    });
  },
};
