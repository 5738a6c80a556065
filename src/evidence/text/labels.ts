// What a label stands for: by the protocol's own name, by a project's, or by its stems in the lexicon.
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
  /** The label in lower case, with its words parted by spaces. */
  words: string;
  /** More than one where it is compound, as in `mode / carrier`. A part that names no field is undefined. */
  fields: (Field | undefined)[];
  /** `exact` is a field's own name. `everyday` is a word that ordinary text has as a label too. */
  firmness: 'exact' | 'firm' | 'everyday';
  /** Whose the value is, where the label says so. */
  subject?: Subject;
  /** It gives what is expected, not what happened. */
  isDemand?: boolean;
}

const NUMBERING =
  /^[^0-9A-Za-z\u4e00-\u9fff]*(?:(?:\d+(?:\.\d+)*|[IVX]+|[A-Z](?=[.)]))[.)、．）\s]|第?[一二三四五六七八九十]+[节部分、.）)\s]+)/;
const BRACKETED = /[(（【[]([^()（）【】[\]]*)[)）】\]]/;
const NOT_A_WORD = /[^0-9a-z\u3400-\u9fff/&+,，、'’]+/g;
const COMPOUND = /[/&+,，]/;
const PATH = /\.(?:md|txt|json|ya?ml|cant)\b|\\\w|\w\/[^\s/]*\d/i;
const HAN = /[\u3400-\u9fff]+/g;
const MAX_WORDS_LENGTH = 60;
/** A shorter name is too easily one slip away from another word. */
const MIN_MISSPELT_LENGTH = 12;
const MAX_SLIPS = 2;

const EXACT = new Map<string, Field>();
for (const field of Object.keys(FIELDS) as Field[]) {
  for (const name of [field, ...(FIELDS[field].aliases ?? [])]) EXACT.set(squash(name), field);
}

export const wordsOfLabel = (label: string): string =>
  label
    .replace(NUMBERING, '')
    .replace(/([a-z0-9])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[／·・|｜]/g, '/')
    .replace(NOT_A_WORD, ' ')
    .trim();

/** The ways to read a label: whole, by the part in or outside brackets, and in each language of a bilingual one. */
function readingsOf(label: string): string[] {
  const inside = BRACKETED.exec(label)?.[1];
  const readings =
    inside === undefined
      ? [wordsOfLabel(label)]
      : [label.replace(BRACKETED, ' '), inside].map(wordsOfLabel);
  const [first = ''] = readings;
  const chinese = first.match(HAN)?.join('');
  const english = chinese && first.replace(HAN, ' ').replace(/^[\s/]+|[\s/]+$/g, '');
  if (chinese && english && english.length > 2) readings.push(english, chinese);
  return readings.filter((words) => words !== '' && words.length <= MAX_WORDS_LENGTH);
}

function fieldByStems(words: string): Field | undefined {
  const field =
    EXACT.get(squash(words)) ?? FIELD_LABELS.find(([, concept]) => concept.test(words))?.[0];
  if (field === 'simulation_only' && PERMISSION_LABEL.test(words)) return undefined;
  if (field === 'result_author' && OTHER_AUTHOR.test(words)) return undefined;
  return field;
}

function misspelt(words: string): Field | undefined {
  const key = squash(words);
  if (key.length < MIN_MISSPELT_LENGTH) return undefined;
  for (const [name, field] of EXACT) {
    const isClose = name[0] === key[0] && Math.abs(name.length - key.length) <= MAX_SLIPS;
    if (isClose && distance(name, key) <= MAX_SLIPS) return field;
  }
  return undefined;
}

const without = (words: string, part: { text: string }): string =>
  words.replace(part.text, ' ').replace(/^[\s的]+|\s+$/g, '');

/** A label whose words say that the value is the operator's, an earlier attempt's, or only expected. */
function qualified(whole: string, words: string): Label | undefined {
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

function compound(words: string): Label | undefined {
  const parts = LABEL_JOINER.replaceAll(words, '/')
    .split(COMPOUND)
    .map((part) => part.trim());
  const fields = parts.length > 1 ? parts.map(fieldByStems) : [];
  if (fields.filter(Boolean).length * 2 < Math.max(2, fields.length)) return undefined;
  const isOneField = fields.every((field) => field === fields[0]);
  const firmness = fields.every(Boolean) ? 'firm' : 'everyday';
  return { words, fields: isOneField ? fields.slice(0, 1) : fields, firmness };
}

/** These say who did what, so a word such as "main session" in them names no other subject. */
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
  const exact = EXACT.get(squash(whole));
  if (exact)
    return { words, fields: [exact], firmness: EVERYDAY_LABEL.test(whole) ? 'everyday' : 'exact' };

  // In `strict, simulation_only: false` only the last word is the label.
  const last = /^[a-z]+, ([a-z]+(?:_[a-z]+)+)$/.exec(label)?.[1];
  if (last) return labelOf(last);

  const named = readings.find((each) => EXACT.has(squash(each)) && !EVERYDAY_LABEL.test(each));
  const isCompound = !named && COMPOUND.test(words);
  const reading = named ?? (isCompound ? undefined : readings.find(fieldByStems));
  const field = reading === undefined ? undefined : fieldByStems(reading);
  const other = ABOUT_AUTHORSHIP.has(field) ? undefined : qualified(whole, reading ?? words);
  if (other) return other;
  if (field && reading) {
    const byStems = EVERYDAY_LABEL.test(reading) ? 'everyday' : 'firm';
    return { words: reading, fields: [field], firmness: named ? 'exact' : byStems };
  }
  for (const each of readings) {
    const parts = compound(each);
    if (parts) return parts;
  }
  const meant = misspelt(words);
  return { words, fields: meant ? [meant] : [], firmness: meant ? 'firm' : 'everyday' };
});

const SECTIONS = Object.keys(SECTION_LABELS) as Section[];

/** The part of an output that a heading opens. */
export const sectionOf = memoized((label: string): Section | undefined => {
  const readings = readingsOf(label).map((words) => words.replace(/ ?\/ ?/g, ' '));
  return SECTIONS.find((section) => readings.some((words) => SECTION_LABELS[section].test(words)));
});

/** The field that a label gives, if it gives just one. */
export const fieldOf = (label: Label | undefined): Field | undefined =>
  label?.fields.length === 1 ? label.fields[0] : undefined;
