import { guaranteed } from '../../common/errors.js';
import { SIMULATION_LABELS } from '../../model/vocabulary.js';
import { placeFor } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

export const simulationOnly: RunRule = {
  id: 'simulation-only',
  scope: 'run',
  when: 'always',
  level: 'warning',
  summary: 'The run is a simulation and carries all three simulation labels.',
  basis: [packetProtocol('9')],
  why: 'A labelled simulation is allowed when the user asks for one. It is never evidence.',
  remedy:
    'Keep it out of every synthesis and decision. ' +
    'For a formal result, invoke the participant in a new run.',
  examples: [
    {
      title: 'A labelled simulation',
      fields: { simulation_only: 'true' },
      reply: `${SIMULATION_LABELS.join(', ')}\n\nThe critic might object to the ending.`,
    },
  ],
  check(run) {
    if (run.declaredVerdict !== 'simulation') return undefined;
    const record = guaranteed(run.output ?? run.skill ?? run.packet, 'the labelled record');
    return {
      place: record.labels.opening ?? placeFor(record, 'simulation_only'),
      message: 'The run is a labelled simulation, not the work of its participant.',
    };
  },
  explainsVerdict: true,
  baseline: { formerly: ['simulation-flag'] },
};
