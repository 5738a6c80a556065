// Where no label says so, this file works out whether the participant returned, whether the run
// denies being a simulation, and whether its carrier can resume.
import { DIGIT } from '../../common/patterns.js';
import { weightOf } from '../../common/text.js';
import type { Concept, Match } from '../../language/concept.js';
import {
  CANNOT_RESUME,
  CLOSING_NEGATION,
  DRY_RUN,
  HYPOTHESIS,
  MUST_RESUME,
  NEGATION,
  NOT_SIMULATED,
  RETRY,
  RETURN_TOLD,
  RETURN_WORD,
  SELF_REFERENCE,
  SIMULATION_LABEL,
  SUBJECT_MATTER,
} from '../../language/lexicon/index.js';
import { FIELDS, type Field } from '../../model/fields.js';
import type { Statement } from '../../model/statement.js';
import { isOwn, statementIn, statementWith, statementsIn } from '../../queries/statements.js';
import { admitsFailedStep } from '../records/skill-parts.js';
import { type Passage, type ReadRecord, addStatement } from '../text/passages.js';
import { clauseBefore, findAsserted, isFactual } from '../text/polarity.js';
import { participantsIn } from '../text/sentences.js';
import { setReading } from '../values/field-values.js';
import { type Inquiry, type Mention, mentionsIn, stateFirst } from './mentions.js';

const MAX_BARE_FLAG_WEIGHT = 80;

/** A reply may say "not simulated" of the material under review, and not of itself. */
function isAboutReply({ passage, sentence }: Mention): boolean {
  const { words, ids, participants } = sentence;
  if (!passage.scope.isReply || ids.length > 0 || participants.length > 0) return true;
  return (
    SELF_REFERENCE.test(words) ||
    SIMULATION_LABEL.test(words) ||
    weightOf(words) <= MAX_BARE_FLAG_WEIGHT
  );
}

function deniesSimulation(mention: Mention): boolean {
  const { words } = mention.sentence;
  const isMeant = (match: Match): boolean => {
    const lead = clauseBefore(words, match);
    return isFactual(words, match) && !CLOSING_NEGATION.test(lead) && !SUBJECT_MATTER.test(lead);
  };
  return (
    mention.passage.field !== 'simulation_only' &&
    NOT_SIMULATED.findAll(words).some(isMeant) &&
    isAboutReply(mention)
  );
}

/**
 * The text under a prose field belongs to that field, whereas any remark may follow an id or a
 * flag.
 */
function isNamedProse({ label, field }: Passage): boolean {
  const kind = field && FIELDS[field].kind;
  return label?.firmness === 'exact' && kind !== 'carrier' && kind !== 'id' && kind !== 'boolean';
}

const areAllOthers = (named: string[], participantId: string | undefined): boolean =>
  participantId !== undefined && named.length > 0 && !named.includes(participantId);

function tellsOfReturn({ passage, sentence }: Mention, participantId: string | undefined): boolean {
  const { scope, entry, field, label } = passage;
  if (scope.isReply && !RETURN_WORD.test(sentence.words)) return false;
  if (!scope.isReply && (entry.level > 0 || isNamedProse(passage))) return false;
  const isTimeOfReturn =
    field === 'recorded_time' && RETURN_WORD.test(label?.words ?? '') && DIGIT.test(entry.value);
  const told = findAsserted(RETURN_TOLD, sentence.words);
  return (
    isTimeOfReturn ||
    (told !== undefined && !areAllOthers(participantsIn(sentence, told), participantId))
  );
}

/**
 * A sentence which denies that a saved reply is simulated implies that the reply came back. The
 * field `simulation_only` does not, since it may be left over from a template.
 */
function vouchedReturn(witnesses: ReadRecord[]): Statement | undefined {
  for (const record of witnesses) {
    const denial = statementIn(record, 'simulation_only');
    const isField = record.passages.some(({ field }) => field === 'simulation_only');
    const hasStatusLine = statementsIn(record, 'execution_status').some(isOwn);
    if (denial?.value === 'false' && !isField && !hasStatusLine)
      return addStatement(
        record,
        'execution_status',
        { ...setReading('returned'), basis: 'implication' },
        denial,
      );
  }
  return undefined;
}

export function settleOutcome(inquiry: Inquiry, isSynthesis: boolean): void {
  const { pool, records } = inquiry;
  // A packet is written before the launch, except where the operator does the work itself.
  const witnesses = records.filter(({ kind }) => kind !== 'packet' || isSynthesis);
  if (!witnesses.some((record) => statementIn(record, 'simulation_only'))) {
    const theirs = inquiry.mentions.filter(({ record }) => witnesses.includes(record));
    pool.add(
      stateFirst('simulation_only', theirs, (mention) =>
        deniesSimulation(mention) ? 'false' : undefined,
      ),
    );
  }

  const has = (wanted: ReadRecord['kind']): boolean => records.some(({ kind }) => kind === wanted);
  const hasStopped = !has('output') && records.some(({ stop }) => stop);
  if (statementWith(pool, 'execution_status', 'returned') || has('skill') || hasStopped) return;
  const told = stateFirst('execution_status', inquiry.mentions, (mention) =>
    tellsOfReturn(mention, pool.agreed('participant_id')) ? 'returned' : undefined,
  );
  pool.add(told ?? (has('output') ? vouchedReturn(witnesses) : undefined));
}

function settleFlag(
  { pool, records }: Inquiry,
  field: Field,
  value: string,
  phrase: Concept,
): void {
  if (pool.has(field)) return;
  const isTold = (words: string): boolean =>
    !HYPOTHESIS.test(words) &&
    phrase.findAll(words).some((match) => !NEGATION.test(clauseBefore(words, match)));
  const mentions = mentionsIn(records, (passage) => passage.isOwn && phrase.test(passage.wording));
  pool.add(
    stateFirst(field, mentions, ({ sentence }) => (isTold(sentence.words) ? value : undefined)),
  );
}

export function settlePersistence(inquiry: Inquiry): void {
  settleFlag(inquiry, 'persistent_required', 'true', MUST_RESUME);
  if (statementWith(inquiry.pool, 'persistent_required', 'true'))
    settleFlag(inquiry, 'persistent_available', 'false', CANNOT_RESUME);
}

/** Notes may tell of a sibling's failure, and those of a synthesis often do. */
export function dropFailuresOfOthers({ pool, glossary }: Inquiry, isSynthesis: boolean): void {
  const isAnothers = ({ basis, value, text }: Statement): boolean => {
    if (basis === 'label' || (value !== 'failed' && value !== 'false')) return false;
    const named = glossary.participants.findAll(text).flatMap(({ values }) => values);
    return isSynthesis || areAllOthers(named, pool.agreed('participant_id'));
  };
  for (const field of ['execution_status', 'carrier_launched'] as const) {
    const own = pool.statements.get(field)?.filter((statement) => !isAnothers(statement));
    if (own) pool.statements.set(field, own);
  }
}

/**
 * A failure in a log counts against a skill only if the skill record keeps quiet about it. A dry
 * run that a record declares is a check, and not a failure.
 */
export function dropDeclaredScriptFailures({ pool, records }: Inquiry): void {
  const failures = pool.statements.get('script_failure');
  if (!failures) return;
  const tellsOfDryRun = records.some(({ passages }) =>
    passages.some(({ wording }) => DRY_RUN.test(wording)),
  );
  const ownsUp = records.some(admitsFailedStep);
  const isDeclared = ({ value }: Statement): boolean =>
    value !== 'not-run' && (ownsUp || (value === 'dry-run' && tellsOfDryRun));
  pool.statements.set(
    'script_failure',
    failures.filter((failure) => !isDeclared(failure)),
  );
}

/** Tells whether a record mentions a second try, where a log shows a failure. */
export function retriesLoggedFailure(inquiry: Inquiry): boolean {
  const failures = inquiry.others.flatMap((log) => [
    ...statementsIn(log, 'thread_id'),
    ...statementsIn(log, 'script_failure'),
  ]);
  if (failures.length === 0) return false;
  return inquiry.mentions.some(
    ({ sentence, passage }) => !passage.scope.isReply && findAsserted(RETRY, sentence.words),
  );
}
