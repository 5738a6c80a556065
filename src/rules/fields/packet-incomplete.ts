import { listOf } from '../../common/text.js';
import { type Field, PACKET_FIELDS } from '../../model/fields.js';
import type { RunRecord } from '../../model/record.js';
import type { Run } from '../../model/run.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { placeFor, statementIn, statementOf } from '../../queries/statements.js';
import { validatePacket } from '../../schemas/validators.js';
import type { RunRule } from '../rule.js';
import { consumerSetup, packetProtocol } from '../shared/basis.js';
import { missingFactsOf } from '../shared/missing-facts.js';
import { evidenceOfReading } from '../shared/reading.js';
import { fieldsLackedBy } from '../shared/record-schemas.js';

function lackingIn(packet: RunRecord, run: Run): Field[] {
  const reportedElsewhere = missingFactsOf(run);
  const returnsToRecord =
    run.mode === 'local_skill_execution' &&
    (run.skill ?? statementIn(packet, 'skill_execution_record_path'));
  if (returnsToRecord) reportedElsewhere.push('returned_output_path');
  const lacking = fieldsLackedBy(packet, PACKET_FIELDS, validatePacket).filter(
    (field) => !reportedElsewhere.includes(field),
  );
  if (!packet.statements.has('input_files')) lacking.push('input_files');

  // Only a launch can supply this evidence, so it is listed only where the reply makes up for it.
  // Otherwise path-readability-evidence rejects the run.
  const isMadeUpFor =
    run.mode === 'prompt_path_reference' && run.hasResult && evidenceOfReading(run) !== undefined;
  if (isMadeUpFor && !statementOf(run, 'path_readability_evidence'))
    lacking.push('path_readability_evidence');
  return lacking;
}

export const packetIncomplete: RunRule = {
  id: 'packet-incomplete',
  scope: 'run',
  when: 'once-prepared',
  level: 'warning',
  summary:
    "The packet lacks fields that both of the protocol's packet forms want, or no record has a " +
    "path reference's `path_readability_evidence` and only the reply makes up for it.",
  basis: [consumerSetup('11'), packetProtocol('5')],
  why:
    'They say what the participant was asked for and on what terms its result is accepted. ' +
    'The verdict does not depend on them, but `preflight` fails without them.',
  remedy:
    'Settle these before launch; `ccpelint new` writes a complete packet. ' +
    'For a past run, record only what was really agreed.',
  examples: [
    { title: 'No output contract', packet: { output_contract: null } },
    {
      title: 'Only the reply shows that the artifact was read',
      packet: { path_readability_evidence: null },
      reply: 'I have read critic.prompt.md in full.\n\nThe ending is weak.',
    },
  ],
  applies: (run) => run.packet !== undefined && !isSynthesis(run),
  check(run) {
    const { packet } = run;
    if (!packet) return undefined;
    const lacking = lackingIn(packet, run);
    const shown = lacking.find((field) => packet.statements.has(field)) ?? lacking[0];
    if (!shown) return undefined;
    return {
      place: placeFor(packet, shown),
      message: `No field of the packet could be read as ${listOf(lacking, 'or')}.`,
      about: lacking,
      isAbsence: true,
    };
  },
  checklist: {
    decides: ['output-contract', 'return-path', 'acceptance-rule'],
    fails: ['strictness', 'display-name'],
  },
  preflight: {
    step: 'return',
    // Before a launch this can still be mended. Afterwards it is only a warning.
    stopsLaunch: true,
  },
  baseline: { formerly: ['required-field', 'simulation-flag', 'path-readability-evidence'] },
};
