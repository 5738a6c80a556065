import { FILE_NAMES } from '../../model/vocabulary.js';
import { statementOf } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

export const skillRecordMissing: RunRule = {
  id: 'skill-record-missing',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  summary: 'A local skill execution has an output but no skill record.',
  basis: [packetProtocol('3')],
  why:
    'The operator runs a local skill itself, so the record of what it read, ' +
    'did and checked is the only evidence.',
  remedy:
    'Execute the skill again from its spec, keeping the record as you go, or mark the run blocked.',
  examples: [
    {
      title: 'An output in place of the record',
      id: 'splitter',
      fields: { invocation_mode: 'local_skill_execution', carrier_type: 'local_skill_execution' },
    },
  ],
  applies: (run) => run.mode === 'local_skill_execution' && (run.packet ?? run.skill) !== undefined,
  check(run) {
    const mode = statementOf(run, 'invocation_mode');
    if (!mode || run.skill) return undefined;
    return {
      place: mode.place,
      message: `The skill ran locally, but the run has no ${FILE_NAMES.skill}.`,
    };
  },
  checklist: { decides: ['skill-record'] },
};
