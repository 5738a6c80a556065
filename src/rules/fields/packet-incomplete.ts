import type { Field } from '../../model/fields.js';
import { given, placeFor } from '../../model/record.js';
import { isSynthesis } from '../../model/run.js';
import { listOf } from '../../model/text.js';
import type { RunRule } from '../rule.js';
import { consumerSetup, packetProtocol } from '../shared/basis.js';

const WANTED: readonly Field[] = [
  'project_id',
  'workflow',
  'stage',
  'run_id',
  'display_name',
  'participant_type',
  'canonical_artifact_version',
  'strict_invocation_required',
  'output_contract',
  'returned_output_path',
  'no_simulation_requirement',
  'runtime_acceptance_rule',
];

export const packetIncomplete: RunRule = {
  id: 'packet-incomplete',
  scope: 'run',
  stage: 'prepared',
  level: 'error',
  summary: "The packet lacks fields that both of the protocol's packet forms want.",
  basis: [consumerSetup('11'), packetProtocol('5')],
  why: 'They say what the participant was asked for and on what terms its result is accepted. The verdict does not depend on them.',
  remedy:
    'Settle these before launch; `ccpelint new` writes a complete packet. For a past run, record only what was really agreed.',
  examples: [{ title: 'No output contract', packet: { output_contract: null } }],
  applies: (run) => run.packet !== undefined && !isSynthesis(run),
  check(run) {
    const packet = run.packet!;
    const returnsToRecord =
      run.mode === 'local_skill_execution' && (run.skill ?? given(packet, 'skill_execution_record_path'));
    const lacking = WANTED.filter(
      (field) => !given(packet, field) && !(field === 'returned_output_path' && returnsToRecord),
    );
    if (!packet.statements.has('input_files')) lacking.push('input_files');
    return (
      lacking[0] && {
        place: placeFor(packet, lacking[0]),
        message: `The packet gives no ${listOf(lacking, 'or')}.`,
        about: lacking,
      }
    );
  },
};
