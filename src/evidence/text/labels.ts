// Works out which field a label names, by the protocol's names and by the stems in the lexicon.
import { distance } from 'fastest-levenshtein';
import { memoized } from '../../common/memoized.js';
import { squash } from '../../common/text.js';
import {
  DEMANDED,
  EARLIER,
  EVERYDAY_LABEL,
  FIELD_LABELS,
  ID_LABEL,
  LABEL_JOINER,
  OPERATOR,
  OPERATOR_QUALIFIER,
  OTHER_AUTHOR,
  PERMISSION_LABEL,
  SECTION_LABELS,
  type Section,
} from '../../language/lexicon/index.js';
import { CARRIER_ID_FIELDS, FIELDS, type Field } from '../../model/fields.js';
import type { Subject } from '../../model/statement.js';

export interface Label {
  /** This is the label in lower case, with its words parted by spaces. */
  words: string;
  /**
   * A compound label such as `mode / carrier` has one item for each part. A part that names no
   * field is undefined.
   */
  fields: (Field | undefined)[];
  /**
   * An `exact` label is a field's own name, and a `firm` one is another clear name for it. An
   * `everyday` label, such as "Status", occurs in ordinary text too.
   */
  firmness: 'exact' | 'firm' | 'everyday';
  /** This is set where the label says whose the value is, as "Previous thread" does. */
  subject?: Subject;
  /** The label gives what is expected, not what happened. */
  isDemand?: boolean;
}

const ANY_MARKS = /[^0-9A-Za-z\u4e00-\u9fff]*/.source;
const LATIN_NUMBER = /(?:\d+(?:\.\d+)*|[IVX]+|[A-Z](?=[.)]))[.)、．）\s]/.source;
const CHINESE_NUMBER = /第?[一二三四五六七八九十]+[节部分、.）)\s]+/.source;
const NUMBERING = new RegExp(`^${ANY_MARKS}(?:${LATIN_NUMBER}|${CHINESE_NUMBER})`);
const CAMEL_CASE_JOINT = /([a-z0-9])([A-Z])/g;
const SLASH_LOOKALIKE = /[／·・|｜]/g;
const SPACED_SLASH = / ?\/ ?/g;
const OUTER_SPACE_OR_SLASH = /^[\s/]+|[\s/]+$/g;
const OUTER_SPACE_OR_POSSESSIVE = /^[\s的]+|\s+$/g;
const NAME_AFTER_COMMA = /^[a-z]+, ([a-z]+(?:_[a-z]+)+)$/;
const BRACKETED = /[(（【[]([^()（）【】[\]]*)[)）】\]]/;
const NOT_A_WORD = /[^0-9a-z\u3400-\u9fff/&+,，、'’]+/g;
const COMPOUND = /[/&+,，]/;
const PATH = /\.(?:md|txt|json|ya?ml|cant|toml)\b|\\\w|\w\/[^\s/]*\d/i;
const CHINESE_WORDS = /[\u3400-\u9fff]+/g;
const MAX_WORDS_LENGTH = 60;
/** A shorter name is too easily one typo away from another word. */
const MIN_MISSPELT_LENGTH = 12;
const MAX_TYPOS = 2;

const FIELD_BY_NAME = new Map<string, Field>();
for (const field of Object.keys(FIELDS) as Field[]) {
  for (const name of [field, ...(FIELDS[field].aliases ?? [])])
    FIELD_BY_NAME.set(squash(name), field);
}

export const wordsOfLabel = (label: string): string =>
  label
    .replace(NUMBERING, '')
    .replace(CAMEL_CASE_JOINT, '$1 $2')
    .toLowerCase()
    .replace(SLASH_LOOKALIKE, '/')
    .replace(NOT_A_WORD, ' ')
    .trim();

/**
 * Returns the ways to read a label: whole, by the parts outside and inside brackets, and in each
 * language of a bilingual label.
 */
function readingsOf(label: string): string[] {
  const inside = BRACKETED.exec(label)?.[1];
  const readings =
    inside === undefined
      ? [wordsOfLabel(label)]
      : [label.replace(BRACKETED, ' '), inside].map(wordsOfLabel);
  const [first = ''] = readings;
  const chinese = first.match(CHINESE_WORDS)?.join('');
  const english = chinese && first.replace(CHINESE_WORDS, ' ').replace(OUTER_SPACE_OR_SLASH, '');
  if (chinese && english && english.length > 2) readings.push(english, chinese);
  return readings.filter((words) => words !== '' && words.length <= MAX_WORDS_LENGTH);
}

function fieldByStems(words: string): Field | undefined {
  const field =
    FIELD_BY_NAME.get(squash(words)) ??
    FIELD_LABELS.find(([, concept]) => concept.test(words))?.[0];
  if (field === 'simulation_only' && PERMISSION_LABEL.test(words)) return undefined;
  if (field === 'result_author' && OTHER_AUTHOR.test(words)) return undefined;
  return field;
}

function fieldByMisspelling(words: string): Field | undefined {
  const key = squash(words);
  if (key.length < MIN_MISSPELT_LENGTH) return undefined;
  for (const [name, field] of FIELD_BY_NAME) {
    const isClose = name[0] === key[0] && Math.abs(name.length - key.length) <= MAX_TYPOS;
    if (isClose && distance(name, key) <= MAX_TYPOS) return field;
  }
  return undefined;
}

const without = (words: string, part: { text: string }): string =>
  words.replace(part.text, ' ').replace(OUTER_SPACE_OR_POSSESSIVE, '');

/**
 * Reads a label which says that its value is the operator's, an earlier attempt's, or only
 * expected.
 */
function qualifiedLabel(whole: string, words: string): Label | undefined {
  const operator = OPERATOR_QUALIFIER.find(whole);
  if (operator) {
    const rest = without(words, operator);
    const field = fieldByStems(rest);
    const namesId =
      rest === '' || (field ? CARRIER_ID_FIELDS.includes(field) : ID_LABEL.test(rest));
    if (namesId) return { words, fields: ['orchestrator_thread_id'], firmness: 'firm' };
    if (field && OPERATOR.test(words))
      return { words, fields: [field], firmness: 'firm', subject: 'operator' };
  }
  const earlier = EARLIER.find(whole);
  const qualifier = earlier ?? DEMANDED.find(whole);
  const field = qualifier && fieldByStems(without(words, qualifier));
  if (!field) return undefined;
  return {
    words,
    fields: [field],
    firmness: 'firm',
    subject: earlier ? 'earlier' : undefined,
    isDemand: !earlier,
  };
}

/** Reads a label such as `mode / carrier`, if at least half of its parts name fields. */
function compoundLabel(words: string): Label | undefined {
  const parts = LABEL_JOINER.replaceAll(words, '/')
    .split(COMPOUND)
    .map((part) => part.trim());
  const fields = parts.length > 1 ? parts.map(fieldByStems) : [];
  const knownCount = fields.filter(Boolean).length;
  if (knownCount === 0 || knownCount < fields.length / 2) return undefined;
  const isOneField = fields.every((field) => field === fields[0]);
  const firmness = fields.every(Boolean) ? 'firm' : 'everyday';
  return { words, fields: isOneField ? fields.slice(0, 1) : fields, firmness };
}

/** These fields say who did what, so "main session" in their labels names no other subject. */
const ABOUT_AUTHORSHIP = new Set<Field | undefined>([
  'simulation_only',
  'result_author',
  'no_simulation_requirement',
  'supersedes',
  'output_contract',
]);

export const labelOf = memoized((label: string): Label => {
  const whole = wordsOfLabel(label);
  if (PATH.test(label)) return { words: whole, fields: [], firmness: 'everyday' };
  const readings = readingsOf(label);
  const [words = ''] = readings;
  const exact = FIELD_BY_NAME.get(squash(whole));
  if (exact)
    return { words, fields: [exact], firmness: EVERYDAY_LABEL.test(whole) ? 'everyday' : 'exact' };

  // In `strict, simulation_only: false` only the last word is the label.
  const last = NAME_AFTER_COMMA.exec(label)?.[1];
  if (last) return labelOf(last);

  const named = readings.find(
    (each) => FIELD_BY_NAME.has(squash(each)) && !EVERYDAY_LABEL.test(each),
  );
  const isCompound = !named && COMPOUND.test(words);
  const reading = named ?? (isCompound ? undefined : readings.find(fieldByStems));
  const field = reading === undefined ? undefined : fieldByStems(reading);
  const qualified = ABOUT_AUTHORSHIP.has(field)
    ? undefined
    : qualifiedLabel(whole, reading ?? words);
  if (qualified) return qualified;
  if (field && reading) {
    const byStems = EVERYDAY_LABEL.test(reading) ? 'everyday' : 'firm';
    return { words: reading, fields: [field], firmness: named ? 'exact' : byStems };
  }
  for (const each of readings) {
    const compound = compoundLabel(each);
    if (compound) return compound;
  }
  const meant = fieldByMisspelling(words);
  return { words, fields: meant ? [meant] : [], firmness: meant ? 'firm' : 'everyday' };
});

const SECTIONS = Object.keys(SECTION_LABELS) as Section[];

/** Returns the part of an output that a heading opens. */
export const sectionOf = memoized((label: string): Section | undefined => {
  const readings = readingsOf(label).map((words) => words.replace(SPACED_SLASH, ' '));
  return SECTIONS.find((section) => readings.some((words) => SECTION_LABELS[section].test(words)));
});

/** Returns the field that a label names, if it names just one. */
export const fieldOf = (label: Label | undefined): Field | undefined =>
  label?.fields.length === 1 ? label.fields[0] : undefined;
