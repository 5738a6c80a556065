import { placeFor, statementIn, statementOf } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

export const externalSource: RunRule = {
  id: 'external-source',
  scope: 'run',
  when: 'with-result',
  level: 'warning',
  summary: 'An external return names no session or source.',
  basis: [packetProtocol('13')],
  why: 'Nobody can trace a pasted reply that does not say where it came from.',
  remedy:
    'Ask whoever brought the reply where it came from. ' +
    '`ccpelint record --attest` keeps that with a reply.',
  examples: [
    { title: 'A reply from nowhere', kind: 'pasted', output: { external_session_id: null } },
  ],
  applies: (run) => run.output !== undefined && run.carrierType === 'external_manual_participant',
  check(run) {
    const namesSource =
      statementOf(run, 'source') !== undefined ||
      run.carriers.length > 0 ||
      run.records.some((record) => statementIn(record, 'external_session_id'));
    if (namesSource || !run.output) return undefined;
    return {
      place: placeFor(run.output, 'external_session_id'),
      message: 'No session id or source was found for this external reply.',
      isAbsence: true,
    };
  },
  checklist: { fails: ['carrier'] },
};
