// With --attest the operator vouches for where a reply came from.
import { UsageError } from '../common/errors.js';
import { isPlaceholder } from '../evidence/values/placeholders.js';
import type { Run } from '../model/run.js';
import { statementIn } from '../queries/statements.js';
import { oneLine } from './names.js';
import type { ReplyOptions } from './options.js';
import { withAddedLine, withField } from './packet-edits.js';
import { outputHead } from './templates/records.js';

const ADDED_BY =
  '- metadata_added_by: the operator, who vouches for the source; ' +
  'the reply below had none and is unchanged';

export function attestationIn({ attest }: ReplyOptions): string | undefined {
  if (attest === undefined) return undefined;
  const attestation = oneLine(attest);
  if (!isPlaceholder(attestation)) return attestation;
  throw new UsageError('--attest must say where the reply came from.');
}

export function wrapped(run: Run, attestation: string | undefined, reply: string): string {
  if (attestation === undefined) {
    throw new UsageError(
      "The reply has no return metadata, and ccpelint claims nothing on a participant's behalf. " +
        'Ask the participant for it, or vouch for the reply with ' +
        '--attest "<where it came from>". Nothing was saved.',
    );
  }
  const attested = {
    run_id: run.runId,
    participant_id: run.participantId,
    invocation_mode: run.mode,
    carrier_type: run.carrierType,
    source: attestation,
    execution_status: 'returned',
    simulation_only: 'false',
  };
  return outputHead(attested, ADDED_BY) + reply;
}

export function withSource(run: Run, packet: string, attestation: string): string {
  const noted = statementIn(run.packet, 'source');
  if (!noted || noted.text === attestation) return withField(packet, 'source', attestation);
  return withAddedLine(packet, `- later_reply_from: ${attestation}`);
}
