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
import { idIn, meaningOf, statusIn, versionIn, wordIn, wordsAssertedIn } from './words.js';

/** What a value says. Whatever it leaves out is as the label and the scope have it. */
export type Reading = Pick<Statement, 'state' | 'value'> &
  Partial<Omit<Statement, 'text' | 'place'>>;

export const UNSET: Reading = { state: 'unset', value: '' };
export const set = (value: string): Reading => ({ state: 'set', value });
export const invalid = (value: string): Reading => ({ state: 'invalid', value });
const setOr = (value: string | undefined, text: string): Reading =>
  value === undefined ? invalid(text) : set(value);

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

function readWord(field: Field, text: string): Reading {
  const words = FIELDS[field].words ?? [];
  const choices = text.split('/').map((part) => part.trim());
  const isTemplate =
    choices.length > (field === 'execution_status' ? 2 : 1) &&
    choices.every((each) => words.includes(each));
  if (isTemplate) return UNSET;
  const word =
    field === 'execution_status'
      ? statusIn(text)
      : meaningOf(words, TRANSLATIONS[field] ?? {}, text);
  if (word === undefined || !words.includes(word)) return invalid(text);
  if (field === 'invocation_mode' && word.endsWith('_turn'))
    return { ...set('prompt_path_reference'), basis: 'implication' };
  // People call the same carrier a thread or a subagent, so only the protocol's own words can disagree on that.
  const isLoose =
    isThreadCarrier({ carrierType: word }) && wordsAssertedIn([word], text).length === 0;
  return isLoose ? { ...set(word), basis: 'mention' } : set(word);
}

export function readFlag(text: string): Reading {
  const word = wordIn(BOOLEANS, text);
  if (word) return set(word);
  if (REFUSED.test(text)) return set('false');
  return GRANTED.test(text) ? set('true') : invalid(text);
}

/** A label such as "Wind simulation", with a sentence under it that neither admits nor denies anything. */
export function isAboutOtherSimulation(label: Label, written: string): boolean {
  if (label.firmness === 'exact' || weightOf(written) <= MAX_FLAG_WEIGHT) return false;
  const text = plain(written);
  return readSimulation(text, label).state === 'invalid' && !PARTLY.test(text);
}

/** Under its own name the flag must be a plain boolean. `Simulation: none` is as plain under its label. */
function readSimulation(text: string, label: Label): Reading {
  const word = wordIn(BOOLEANS, text);
  if (word) return set(word);
  const isNone = isPlaceholder(text);
  if (REAL_VALUE.test(text) && !(isNone && label.firmness === 'exact')) return set('false');
  if (isNone) return UNSET;
  if (label.firmness !== 'exact' && NOT_SIMULATED.test(text)) return set('false');
  return SIMULATION_VALUE.test(splitRemark(text)[0]) ? set('true') : invalid(text);
}

function readName(field: Field, text: string, label: Label): Reading {
  if (field === 'workflow' && CCRA_WORKFLOW.test(text)) return set(CCRA_WORKFLOW_ID);
  const head = idIn(text);
  const name = field === 'run_id' ? (NAME_WITH_REMARK.exec(head)?.[1] ?? head) : head;
  const identifiesItself =
    field === 'run_id'
      ? /^(?=.*\d)[!-~]\S+$/.test(name)
      : /^[a-z0-9]+(?:[-_][a-z0-9]+)+$/.test(name);
  return label.firmness === 'everyday' && identifiesItself
    ? { ...set(name), basis: 'label' }
    : set(name);
}

function readText(field: Field, text: string): Reading {
  if (field === 'no_simulation_requirement') {
    const [head] = splitRemark(text);
    return set(wordIn(BOOLEANS, head) ?? (REFUSED.find(head)?.text === head ? 'false' : text));
  }
  if (field === 'output_language_policy' && MIRRORED.test(text))
    return set('mirror_source_primary_language');
  if (field === 'gate_id_if_applicable' && wordIn(BOOLEANS, text) === 'false') return UNSET;
  if (field !== 'source_primary_language') return set(text);
  if (CHINESE.test(text)) return set('Chinese');
  return set(ENGLISH.test(text) ? 'English' : text);
}

/** A value that needs nothing but its own words to be read. `text` is without formatting. */
export function readPlainValue(field: Field, text: string, label: Label): Reading {
  if (field === 'simulation_only') return readSimulation(text, label);
  if (isPlaceholder(text)) return UNSET;
  // Under "Returned", a time or a yes says that it did.
  if (
    field === 'execution_status' &&
    statusIn(label.words) === 'returned' &&
    (OPENS_WITH_TIME.test(text) || wordIn(BOOLEANS, text) === 'true')
  )
    return set('returned');
  switch (FIELDS[field].kind) {
    case 'word':
      return readWord(field, text);
    case 'boolean':
      return readFlag(text);
    case 'id':
      return readName(field, text, label);
    case 'version':
      return set(versionIn(text));
    case 'time':
      return setOr(timeIn(text), text);
    default:
      return readText(field, text);
  }
}
