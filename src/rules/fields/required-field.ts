import { placeFor } from '../../model/record.js';
import { lacksMetadata } from '../../model/run.js';
import { listOf } from '../../model/text.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { keyIn, nounFor } from '../../messages/record-names.js';
import { schemaFaultsOf } from '../shared/record-schemas.js';

export const requiredField: RunRule = {
  id: 'required-field',
  scope: 'run',
  stage: 'prepared',
  level: 'reject',
  summary: 'A record does not say who ran, from which artifact, in which mode or on which kind of carrier.',
  basis: [packetProtocol('12')],
  why: 'Every other check starts from these fields. Registry defaults never fill a gap in evidence.',
  remedy:
    'These are recorded when a run is made, not guessed afterwards. Start a new run with `ccpelint new` and invoke the participant, or mark the run blocked.',
  examples: [
    { title: 'No mode', fields: { invocation_mode: null } },
    {
      title: "The template's choices were left in",
      packet: { carrier_type: 'codex_thread_participant | agent_subsession_participant' },
    },
  ],
  check: (run) =>
    run.records.flatMap((record) => {
      const { missing } = schemaFaultsOf(record);
      if (!missing[0] || lacksMetadata(record)) return [];
      return {
        place: placeFor(record, missing[0]),
        message: `${nounFor(record)} gives no ${listOf(
          missing.map((field) => keyIn(record, field)),
          'or',
        )}.`,
        about: missing,
      };
    }),
};
