import { isOperatorWork, isThreadCarrier } from '../../queries/run-kinds.js';
import type { RunRule } from '../rule.js';
import { absence } from '../shared/absence.js';
import { consumerSetup, packetProtocol } from '../shared/basis.js';
import { operatorAsCarrier } from '../shared/operator-as-carrier.js';
import { INVOKE_OR_BLOCK } from '../shared/remedies.js';

export const carrierMissing: RunRule = {
  id: 'carrier-missing',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  summary:
    'No record gives the thread or sub-session an id that a platform could have issued. ' +
    'Words, counters, masks and sample ids are none.',
  basis: [packetProtocol('4.2'), consumerSetup('16')],
  why:
    'The id is the one trace of a launch that can be followed up. ' +
    'A real thread or subagent has one.',
  remedy:
    'Only the platform can supply this id; never make one up. If it gave you one, add it with ' +
    `\`ccpelint record --carrier-id\`. Otherwise: ${INVOKE_OR_BLOCK}`,
  examples: [
    { title: 'Words in place of an id', fields: { thread_id: 'unavailable' } },
    { title: 'A counter', fields: { thread_id: 'subagent-1' } },
    {
      title: 'The id inside a sentence',
      passes: true,
      fields: { thread_id: 'subagent a19d7f3c58e0b2644, spawned from the main session' },
    },
  ],
  // A native agent's name counts as its id, and has a rule of its own.
  applies: (run) =>
    run.output !== undefined &&
    isThreadCarrier(run) &&
    run.mode !== 'native_agent_id' &&
    !isOperatorWork(run),
  check(run) {
    if (run.carriers.some(({ againstOnly }) => !againstOnly) || operatorAsCarrier(run))
      return undefined;
    return absence(run, {
      field: 'thread_id',
      message: 'No id was found for the thread or subagent that produced this output.',
      noun: 'an id that a platform issued',
      records: run.records.toReversed(),
    });
  },
  checklist: { fails: ['carrier'] },
};
