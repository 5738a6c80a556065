// This file decides which of the ids in a run's records are its carrier's.
import { CHILD, OUTSIDE_PLATFORM } from '../../language/lexicon/index.js';
import { CARRIER_ID_FIELDS } from '../../model/fields.js';
import type { Evidence } from '../../model/run.js';
import type { Statement } from '../../model/statement.js';
import type { CarrierType } from '../../model/vocabulary.js';
import { isAgentPath, isUuid } from '../../queries/carrier-ids.js';
import { statementWith, statementsIn, statementsOf } from '../../queries/statements.js';
import { findAsserted } from '../text/polarity.js';
import { idsIn } from '../values/id-subjects.js';
import { type Inquiry, type Mention, stateFirst } from './mentions.js';
import type { Pool } from './pool.js';

const idsOf = (pool: Pool): Statement[] =>
  CARRIER_ID_FIELDS.flatMap((field) => statementsOf(pool, field));

/** Returns the ids of attempts that failed, unless a later attempt by that carrier returned. */
function failuresIn({ records }: Pool, mentionsRetry: boolean): Statement[] {
  const all = records.flatMap((record) =>
    CARRIER_ID_FIELDS.flatMap((field) => statementsIn(record, field)),
  );
  const ids = all.filter(({ state, attempt }) => state === 'set' && attempt !== undefined);
  const returned = ids.filter(({ attempt }) => attempt === 'returned');
  const returnedWithoutId =
    returned.length === 0 &&
    records.some((record) =>
      statementsIn(record, 'execution_status').some(({ attempt }) => attempt === 'returned'),
    );
  return ids
    .filter(
      ({ attempt, value }) =>
        attempt !== 'returned' && !returned.some((each) => each.value === value),
    )
    .map((failure) =>
      returnedWithoutId || (mentionsRetry && failure.origin === 'other')
        ? { ...failure, attempt: 'retried' }
        : failure,
    );
}

function keepOnly(pool: Pool, isKept: (id: Statement) => boolean): void {
  for (const field of CARRIER_ID_FIELDS) {
    const ids = pool.statements.get(field);
    if (ids) pool.statements.set(field, ids.filter(isKept));
  }
}

/**
 * A subagent may know only its parent's session id and put that in its reply. Such an id gives way
 * to the one that the parent recorded.
 */
function isParentsSession(id: Statement, pool: Pool, isSubagent: boolean): boolean {
  if (id.origin !== 'output') return false;
  const isOperators = statementWith(pool, 'orchestrator_thread_id', id.value) !== undefined;
  return idsOf(pool).some((other) => {
    if (other.value === id.value || other.againstOnly) return false;
    if (other.origin === 'output' && !id.againstOnly) return false;
    if (!isSubagent && other.field !== 'agent_id') return false;
    return isOperators || (isUuid(id.value) && !isUuid(other.value) && !isAgentPath(other.value));
  });
}

/** Returns an id that a sentence calls the carrier's, or else a likely one that has no owner. */
function mentionedId({ mentions }: Inquiry): Statement | undefined {
  const claimed = ({ sentence }: Mention): string | undefined =>
    idsIn(sentence).find(({ subject }) => subject === 'run')?.id;
  const unclaimed = ({ sentence }: Mention): string | undefined =>
    idsIn(sentence).find(
      ({ subject, id }) => subject === undefined && (isUuid(id) || CHILD.test(sentence.words)),
    )?.id;
  return stateFirst('thread_id', mentions, claimed) ?? stateFirst('thread_id', mentions, unclaimed);
}

const mentionedPlatform = ({ mentions }: Inquiry): Statement | undefined =>
  stateFirst(
    'source',
    mentions,
    ({ sentence }) => findAsserted(OUTSIDE_PLATFORM, sentence.words)?.text,
  );

interface KnownFacts {
  carrierType: CarrierType | undefined;
  needsId: boolean;
  mentionsRetry: boolean;
}

/**
 * Leaves in the pool only the ids that may be the carrier's. If the run has only one carrier, it
 * also returns the statement that this carrier failed.
 */
export function settleCarriers(
  inquiry: Inquiry,
  known: KnownFacts,
): Pick<Evidence, 'carriers' | 'failedCarrier'> {
  const { pool } = inquiry;
  const failures = failuresIn(pool, known.mentionsRetry);
  const hasFailed = ({ value }: Statement): boolean =>
    failures.some((failure) => failure.value === value);
  const isSound = (id: Statement): boolean => !id.againstOnly && !hasFailed(id);
  if (known.needsId && !idsOf(pool).some(isSound)) pool.add(mentionedId(inquiry));
  if (idsOf(pool).some(isSound)) keepOnly(pool, (id) => !hasFailed(id));
  if (idsOf(pool).some((id) => id.basis === 'label' && !id.againstOnly))
    keepOnly(pool, (id) => id.basis === 'label' || id.turn !== undefined);
  const isSubagent = known.carrierType === 'agent_subsession_participant';
  keepOnly(pool, (id) => !isParentsSession(id, pool, isSubagent));

  const ids = idsOf(pool);
  const isExternal = known.carrierType === 'external_manual_participant';
  if (isExternal && ids.length === 0 && !pool.has('source')) pool.add(mentionedPlatform(inquiry));
  const agentIds = ids.filter(({ field, againstOnly }) => field === 'agent_id' && !againstOnly);
  const carriers = agentIds.length > 0 ? agentIds : ids;
  const isOnly = (failure: Statement): boolean =>
    carriers.length > 0 && carriers.every(({ value }) => value === failure.value);
  return {
    carriers,
    failedCarrier: failures.find((failure) => failure.attempt === 'failed' && isOnly(failure)),
  };
}
