import { carrierIds } from '../../model/carriers.js';
import { placeFor } from '../../model/record.js';
import { isOperatorWork, isThreadCarrier } from '../../model/run.js';
import { quote } from '../../model/text.js';
import type { RunRule } from '../rule.js';
import { consumerSetup, packetProtocol } from '../shared/basis.js';
import { operatorAsCarrier } from '../shared/operator-as-carrier.js';
import { INVOKE_OR_BLOCK } from '../shared/remedies.js';

export const carrierMissing: RunRule = {
  id: 'carrier-missing',
  scope: 'run',
  stage: 'result',
  level: 'reject',
  summary: 'The output of a thread or sub-session has no carrier id in any record.',
  basis: [packetProtocol('4.2'), consumerSetup('16')],
  why: 'The id is the one trace of a launch that can be followed up. A real thread or subagent has one.',
  remedy: `Only the platform can supply this id; never make one up. If it gave you one, add it with \`ccpelint record --carrier-id\`. Otherwise: ${INVOKE_OR_BLOCK}`,
  examples: [
    { title: 'Words in place of an id', fields: { thread_id: 'unavailable' } },
    {
      title: 'The id inside a sentence',
      passes: true,
      fields: { thread_id: 'subagent a19d7f3c58e0b2644, spawned from the main session' },
    },
  ],
  // A native agent's name counts as its id, and has a rule of its own.
  applies: (run) =>
    run.output !== undefined && isThreadCarrier(run) && run.mode !== 'native_agent_id' && !isOperatorWork(run),
  check(run) {
    const hasId = [...carrierIds(run), ...run.turns.map(({ session }) => session)].some((id) => id && !id.againstOnly);
    if (hasId || operatorAsCarrier(run)) return undefined;
    const words = run.carrierStatements.at(-1);
    return {
      place: words?.place ?? placeFor(run.output!, 'thread_id'),
      message: `${words ? `${quote(words.text)} is not an id, and no` : 'No'} record gives the id of the thread or subagent that produced this output.`,
    };
  },
};
