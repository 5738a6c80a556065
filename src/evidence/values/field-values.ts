// Reads the value that stands under a field's label, by the field's kind.
import { weightOf } from '../../common/text.js';
import {
  AUTHORITY_TRANSLATIONS,
  CARRIER_TRANSLATIONS,
  CCRA_WORKFLOW,
  CHINESE,
  ENGLISH,
  GRANTED,
  MIRRORED,
  MODE_TRANSLATIONS,
  NOT_SIMULATED,
  PARTICIPANT_TYPE_TRANSLATIONS,
  PARTLY,
  REAL_VALUE,
  REFUSED,
  SIMULATION_VALUE,
  TURN_TRANSLATIONS,
  type Translations,
} from '../../language/lexicon/index.js';
import { FIELDS, type Field } from '../../model/fields.js';
import type { Statement } from '../../model/statement.js';
import { BOOLEANS, CCRA_WORKFLOW_ID } from '../../model/vocabulary.js';
import { plain, splitRemark } from '../../parser/inline.js';
import { isThreadCarrier } from '../../queries/run-kinds.js';
import type { Label } from '../text/labels.js';
import { isPlaceholder } from './placeholders.js';
import { timeIn } from './times.js';
import { meaningOf, statusIn, versionIn, withoutRemark, wordIn, wordsAssertedIn } from './words.js';

/** A reading is what a value says. The label and the scope supply whatever it leaves out. */
export type Reading = Pick<Statement, 'state' | 'value'> &
  Partial<Omit<Statement, 'text' | 'place'>>;

export const UNSET: Reading = { state: 'unset', value: '' };
export const setReading = (value: string): Reading => ({ state: 'set', value });
export const invalid = (value: string): Reading => ({ state: 'invalid', value });

const TRANSLATIONS: Partial<Record<Field, Translations>> = {
  invocation_mode: MODE_TRANSLATIONS,
  carrier_type: CARRIER_TRANSLATIONS,
  participant_type: PARTICIPANT_TYPE_TRANSLATIONS,
  turn_type: TURN_TRANSLATIONS,
  task_prompt_authority: AUTHORITY_TRANSLATIONS,
  output_structure_authority: AUTHORITY_TRANSLATIONS,
};

const OPENS_WITH_TIME = /^\d{1,4}\s?[-:/月]\s?\d/;
const MAX_FLAG_WEIGHT = 24;
const NAME_WITH_REMARK = /^(\S*\d\S*)\s/;
const RUN_NAME = /^(?=.*\d)[!-~]\S+$/;
const JOINED_WORDS = /^[a-z0-9]+(?:[-_][a-z0-9]+)+$/;

/**
 * Tells whether a value only lists a template's choices, parted by slashes. Two statuses can still
 * be a real answer, so it takes three of those.
 */
function listsChoices(field: Field, words: readonly string[], text: string): boolean {
  const choices = text.split('/').map((part) => part.trim());
  const mostAnswers = field === 'execution_status' ? 2 : 1;
  return choices.length > mostAnswers && choices.every((each) => words.includes(each));
}

function readWord(field: Field, text: string): Reading {
  const words = FIELDS[field].words ?? [];
  if (listsChoices(field, words, text)) return UNSET;
  const word =
    field === 'execution_status'
      ? statusIn(text)
      : meaningOf(words, TRANSLATIONS[field] ?? {}, text);
  if (word === undefined || !words.includes(word)) return invalid(text);
  if (field === 'invocation_mode' && word.endsWith('_turn'))
    return { ...setReading('prompt_path_reference'), basis: 'implication' };
  // People call the same carrier a thread or a subagent, so only the protocol's own words can
  // disagree on that.
  const isLoose =
    isThreadCarrier({ carrierType: word }) && wordsAssertedIn([word], text).length === 0;
  return isLoose ? { ...setReading(word), basis: 'mention' } : setReading(word);
}

export function readFlag(text: string): Reading {
  const word = wordIn(BOOLEANS, text);
  if (word) return setReading(word);
  if (REFUSED.test(text)) return setReading('false');
  return GRANTED.test(text) ? setReading('true') : invalid(text);
}

/**
 * Tells whether a pair is about some other simulation. Its label is then one such as "Wind
 * simulation", and its value a sentence that neither admits nor denies anything.
 */
export function isAboutOtherSimulation(label: Label, written: string): boolean {
  if (label.firmness === 'exact' || weightOf(written) <= MAX_FLAG_WEIGHT) return false;
  const text = plain(written);
  return readSimulation(text, label).state === 'invalid' && !PARTLY.test(text);
}

/**
 * Reads the simulation flag. Under `simulation_only`, "none" leaves it unset, but under a looser
 * label, as in `Simulation: none`, it means false.
 */
function readSimulation(text: string, label: Label): Reading {
  const word = wordIn(BOOLEANS, text);
  if (word) return setReading(word);
  const isNone = isPlaceholder(text);
  if (REAL_VALUE.test(text) && !(isNone && label.firmness === 'exact')) return setReading('false');
  if (isNone) return UNSET;
  if (label.firmness !== 'exact' && NOT_SIMULATED.test(text)) return setReading('false');
  return SIMULATION_VALUE.test(splitRemark(text)[0]) ? setReading('true') : invalid(text);
}

function readName(field: Field, text: string, label: Label): Reading {
  if (field === 'workflow' && CCRA_WORKFLOW.test(text)) return setReading(CCRA_WORKFLOW_ID);
  const head = withoutRemark(text);
  const name = field === 'run_id' ? (NAME_WITH_REMARK.exec(head)?.[1] ?? head) : head;
  const identifiesItself = (field === 'run_id' ? RUN_NAME : JOINED_WORDS).test(name);
  return label.firmness === 'everyday' && identifiesItself
    ? { ...setReading(name), basis: 'label' }
    : setReading(name);
}

function readTime(text: string): Reading {
  const time = timeIn(text);
  return time === undefined ? invalid(text) : setReading(time);
}

function readText(field: Field, text: string): Reading {
  if (field === 'no_simulation_requirement') {
    const [head] = splitRemark(text);
    return setReading(
      wordIn(BOOLEANS, head) ?? (REFUSED.find(head)?.text === head ? 'false' : text),
    );
  }
  if (field === 'output_language_policy' && MIRRORED.test(text))
    return setReading('mirror_source_primary_language');
  if (field === 'gate_id_if_applicable' && wordIn(BOOLEANS, text) === 'false') return UNSET;
  if (field !== 'source_primary_language') return setReading(text);
  if (CHINESE.test(text)) return setReading('Chinese');
  return setReading(ENGLISH.test(text) ? 'English' : text);
}

/** Reads a value that needs nothing but its own words. `text` must be without formatting. */
export function readPlainValue(field: Field, text: string, label: Label): Reading {
  if (field === 'simulation_only') return readSimulation(text, label);
  if (isPlaceholder(text)) return UNSET;
  // Under the label "Returned", a time or a yes says that the run returned.
  if (
    field === 'execution_status' &&
    statusIn(label.words) === 'returned' &&
    (OPENS_WITH_TIME.test(text) || wordIn(BOOLEANS, text) === 'true')
  )
    return setReading('returned');
  switch (FIELDS[field].kind) {
    case 'word':
      return readWord(field, text);
    case 'boolean':
      return readFlag(text);
    case 'id':
      return readName(field, text, label);
    case 'version':
      return setReading(versionIn(text));
    case 'time':
      return readTime(text);
    default:
      return readText(field, text);
  }
}
