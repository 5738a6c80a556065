// What a run's files admit in words: that it was simulated, that the operator wrote it, or that no carrier answered.
import {
  MAY_ADMIT,
  NARRATIVE,
  REJECTION,
  SELF_REFERENCE,
  SET_ASIDE,
  SIMULATED,
  SIMULATION_VALUE,
} from '../../language/lexicon/index.js';
import { FIELDS, type Field } from '../../model/fields.js';
import { plain, splitRemark } from '../../parser/inline.js';
import { fieldOf } from '../text/labels.js';
import { Passage, type ReadRecord, state } from '../text/passages.js';
import { findAdmitted, findAsserted } from '../text/polarity.js';
import { isAboutOtherSimulation, set } from '../values/field-values.js';
import { BY_OPERATOR } from '../values/named-values.js';
import { type Voice, namesOperatorAsAuthor, reusesEarlierResult } from './authorship.js';
import { readFailure } from './failures.js';

const ONE_WORD = /^[!-~]*$/;
const MAX_BARE_ANSWER_LENGTH = 5;
const RULE_LISTS = new Set<Field | undefined>([
  'forbidden_actions',
  'runtime_acceptance_rule',
  'forbidden_role_changes',
  'no_simulation_requirement',
  'role_integrity_requirement',
]);
const MATERIAL_FIELDS = new Set<Field | undefined>(['embedded_inputs', 'current_task', 'task_input']);
const ABOUT_EARLIER = new Set<Field | undefined>(['blocked_reason', 'supersedes']);

/** A value such as `returned`, a path or `否` admits nothing that its field has not said. */
function isBareValue({ label, entry, entries }: Passage): boolean {
  const field = fieldOf(label);
  if (!field || entries.length > 1) return false;
  return (
    ONE_WORD.test(entry.value) || (FIELDS[field].unofficial === true && entry.value.length <= MAX_BARE_ANSWER_LENGTH)
  );
}

/** Whether a sentence may speak of this run at all, where it stands. */
function speaksOfRun(words: string, { field, scope }: Passage): boolean {
  if (scope.isReply || field === 'embedded_inputs') return SELF_REFERENCE.test(words);
  if (RULE_LISTS.has(field) || RULE_LISTS.has(scope.within)) return NARRATIVE.test(words) && !REJECTION.test(words);
  return true;
}

function voiceOf({ kind }: ReadRecord, { field, scope }: Passage): Voice {
  const isOperatorsFile = kind === 'packet' || kind === 'notes' || scope.isOperatorNote === true;
  return {
    isOperators: isOperatorsFile && !MATERIAL_FIELDS.has(field),
    maySign: kind === 'packet' || kind === 'other',
  };
}

/** Under any label, as in `Run type: role-played`. */
function hasSimulationAsValue({ label, entry, scope }: Passage): boolean {
  if (label?.fields.length !== 0 || scope.isReply || entry.level > 0) return false;
  return SIMULATION_VALUE.test(splitRemark(plain(entry.value))[0]);
}

function readPassage(record: ReadRecord, passage: Passage): void {
  const { scope, field, label, entry, sentences } = passage;
  if (sentences[0] && hasSimulationAsValue(passage)) state(record, 'simulation_only', set('true'), sentences[0], scope);
  const voice = voiceOf(record, passage);
  // A pair that is the flag itself has been read as such.
  const isFlag = label?.fields.includes('simulation_only') === true && !isAboutOtherSimulation(label, entry.value);

  for (const sentence of sentences) {
    const { words } = sentence;
    if (!speaksOfRun(words, passage)) continue;
    const isSetAside =
      scope.isElsewhere === true || ABOUT_EARLIER.has(field) || findAsserted(SET_ASIDE, words) !== undefined;
    const subject = isSetAside ? 'earlier' : 'run';
    if (namesOperatorAsAuthor(words, voice))
      state(record, 'result_author', { ...BY_OPERATOR, subject }, sentence, scope);
    if (!scope.isElsewhere && reusesEarlierResult(words, voice))
      state(record, 'result_author', BY_OPERATOR, sentence, scope);
    if (!isFlag && findAdmitted(SIMULATED, words).length > 0)
      state(record, 'simulation_only', { ...set('true'), subject }, sentence, scope);
    if (passage.isOwn && !scope.isReply && !isSetAside) readFailure(record, passage, sentence);
  }
}

/** Adds to a record whatever its passages admit. */
export function readAdmissions(record: ReadRecord): void {
  for (const passage of record.passages) {
    if (!passage.scope.isHedged && !isBareValue(passage) && MAY_ADMIT.test(passage.wording))
      readPassage(record, passage);
  }
}
