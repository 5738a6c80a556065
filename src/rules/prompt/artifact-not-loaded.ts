import { saying } from '../../model/run.js';
import type { RunRule } from '../rule.js';
import { consumerSetup, packetProtocol } from '../shared/basis.js';

const RECEIPTS = [
  ['canonical_artifact_received', 'its artifact'],
  ['source_material_received', 'the source material'],
] as const;

export const artifactNotLoaded: RunRule = {
  id: 'artifact-not-loaded',
  scope: 'run',
  stage: 'result',
  level: 'reject',
  summary: 'The output says that the participant did not receive its artifact or the source material.',
  basis: [consumerSetup('13'), packetProtocol('4.3')],
  why: 'Without its artifact it is not that participant, and without the material it judged something else.',
  remedy: 'Invoke the participant again with what it lacked, or mark the run blocked.',
  examples: [{ title: 'The artifact never arrived', output: { canonical_artifact_received: 'no' } }],
  check: (run) =>
    RECEIPTS.flatMap(([field, what]) => {
      const denial = saying(run, field, 'false');
      return denial ? { place: denial.place, message: `The participant did not receive ${what}.` } : [];
    }),
};
