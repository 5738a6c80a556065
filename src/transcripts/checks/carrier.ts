// This file makes every check that needs only the carrier's own transcript.
import type { TranscriptCheck, TranscriptChecks } from '../../model/corroboration.js';
import type { Place } from '../../model/place.js';
import type { Claims } from '../claims.js';
import type { Library } from '../library.js';
import { notedOperatorsOf } from '../relatives.js';
import { Witness } from '../witness.js';
import { gotArtifact, gotInputs } from './got-materials.js';
import { doubtIf, failed, failedUnless, passed, unverified } from './outcomes.js';
import { producedContent } from './produced-content.js';
import type { Testimony } from './testimony.js';

export interface CarrierChecks {
  checks: TranscriptChecks;
  /** These are unset where no thread was found. */
  id?: string;
  parent?: string;
  /** The thread produced most of the reply. */
  isAuthor?: boolean;
  /** This is the part of the result that is not the carrier's. */
  place?: Place;
}

/** Leaves every check of the carrier unverified, for one reason. */
export function withoutCarrier(reason: string): CarrierChecks {
  const check = unverified(reason);
  return { checks: { found: check, separate: check, gotArtifact: check, producedContent: check } };
}

function separate({ claims: { run }, witness, start }: Testimony): TranscriptCheck {
  const operators = notedOperatorsOf(run);
  const prepared =
    witness.preparations.of(run) ?? (operators.includes(witness.id) ? start : undefined);
  const reason =
    'The carrier prepared this run, so it is the operator and no separate participant.';
  if (prepared) return failed(reason, prepared);

  const hasOtherOperator = start.isSubagent || operators.length > 0;
  const hasHandled = witness.preparations.hasHandled(run);
  const doubt =
    witness.gap ??
    doubtIf(hasHandled, start, 'shows the carrier recording this run, as an operator would');
  if (doubt && !hasOtherOperator) return failedUnless(doubt, reason, start);
  return passed('The carrier did not prepare the run.', start);
}

/** A subagent may know only its parent's id. The parent then got the reply as a result. */
function isCarriersParent({ claims: { run }, witness, start }: Testimony): boolean {
  if (start.isSubagent || run.carrierType !== 'agent_subsession_participant') return false;
  return witness.origins.turnFrom('result', 0) !== undefined;
}

export function checkCarrier(library: Library, claims: Claims, id: string): CarrierChecks {
  const witness = new Witness(id, claims);
  library.read(id, witness);
  const start = witness.identity;
  if (!start) {
    const reason = witness.gap?.reason ?? 'does not hold that id';
    return withoutCarrier(`The transcript that is filed under the carrier's id ${reason}.`);
  }

  const { check, place, sources, isAuthor } = producedContent(claims, witness, start);
  const answeredAt = isAuthor ? Math.max(...sources.map(({ at }) => at.order)) : undefined;
  const testimony = { claims, witness, start, answeredAt };
  if (isCarriersParent(testimony))
    return withoutCarrier(
      "The run gives the id of a subagent's parent, and the subagent's own transcript is not here.",
    );

  const inputs = gotInputs(testimony);
  const checks = {
    found: passed("The carrier's transcript is here.", start),
    separate: separate(testimony),
    gotArtifact: gotArtifact(testimony),
    ...(inputs && { gotInputs: inputs }),
    producedContent: check,
  };
  return { checks, id, parent: start.parent, isAuthor, place };
}
