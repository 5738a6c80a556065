// Works out what the entries under a heading, key or list item are about.
import { memoized } from '../../common/memoized.js';
import {
  ATTEMPTS,
  CONTINUES,
  DEMANDED,
  EARLIER,
  OPERATOR_ALONE,
  ORDINAL,
  OTHER_THING,
  PROSPECT,
  THIS_RUN,
} from '../../language/lexicon/index.js';
import { CARRIER_ID_FIELDS, FIELDS, type Field } from '../../model/fields.js';
import { type Entry, textWithLabel } from '../../parser/entry.js';
import type { Glossary } from '../text/glossary.js';
import { type Label, fieldOf, wordsOfLabel } from '../text/labels.js';
import { isHedge } from '../text/polarity.js';
import { isLeftOutGroup, namesSource, saysLeftOut } from '../values/left-out.js';
import { attemptScope, outcomeOf } from './attempts.js';
import { type Scope, isOpaque } from './scopes.js';

/** Each item under these fields is another file or run. */
const LIST_FIELDS = new Set<Field | undefined>([
  'input_files',
  'context_files',
  'files_read',
  'files_written',
  'supersedes',
  'source',
]);
const IDENTIFYING_FIELDS = new Set<Field | undefined>([
  ...CARRIER_ID_FIELDS,
  'run_id',
  'execution_status',
  'returned_output_path',
]);
const MAX_LEAD_LENGTH = 200;
const STOP_OR_SEMICOLON = /[.。;；]\s*/;

type Group = 'operator' | 'earlier' | 'attempts' | 'other' | 'demanded' | 'run' | 'unknown';

const groupOf = memoized((label: string): Group => {
  const words = wordsOfLabel(label);
  if (OPERATOR_ALONE.test(words)) return 'operator';
  if (EARLIER.test(words)) return 'earlier';
  if (ATTEMPTS.test(words)) return 'attempts';
  if (DEMANDED.test(words)) return 'demanded';
  if (OTHER_THING.test(words)) return 'other';
  return THIS_RUN.test(words) ? 'run' : 'unknown';
});

const holdsPairs = ({ children }: Entry): boolean =>
  children.some((child) => child.form === 'line' && child.label !== undefined);

/**
 * Tells whether the words before a pair on its line make it an instruction, as in "Reply with
 * status: returned".
 */
function followsInstruction({ continuesClause, follows }: Entry, glossary: Glossary): boolean {
  if (!continuesClause || !follows) return false;
  if (follows.label !== undefined)
    return isOpaque({ within: fieldOf(glossary.labelOf(follows.label)) });
  const lead = follows.text.split(STOP_OR_SEMICOLON).at(-1) ?? '';
  return isHedge(lead) || PROSPECT.test(lead);
}

/** Returns the scope of an entry's own label and value. */
export function scopeOf(
  entry: Entry,
  label: Label | undefined,
  scope: Scope,
  glossary: Glossary,
): Scope {
  let own = scope;
  if (label?.subject) own = { ...own, subject: label.subject };
  if (label?.isDemand || followsInstruction(entry, glossary)) own = { ...own, isHedged: true };
  // An empty box gives no fact, but the simulation flag beside one can still count against the run.
  if (entry.isUnticked) {
    const isFlag = label?.fields.includes('simulation_only');
    own = isFlag ? { ...own, againstOnly: true } : { ...own, isHedged: true };
  }

  if (entry.form !== 'line' || entry.children.length > 0) return own;
  const namesAttempt =
    entry.label !== undefined && label?.fields.length === 0 && groupOf(entry.label) === 'attempts';
  const isOneOfAttempts = scope.amongAttempts === true && label?.fields.length !== 1;
  return namesAttempt || isOneOfAttempts ? attemptScope(entry, own, glossary) : own;
}

/** A run that only continues or follows another has the same field, and replaces nothing. */
export const namesSuperseded = ({ label = '' }: Entry, field: Field | undefined): boolean =>
  field === 'supersedes' && !CONTINUES.test(label);

function scopeUnderField(entry: Entry, field: Field, scope: Scope): Scope {
  const { kind } = FIELDS[field];
  const labelAbove = entry.label;
  if (field === 'orchestrator_thread_id')
    return entry.level > 0 ? scope : { ...scope, subject: 'operator', labelAbove };
  if (field === 'supersedes' || field === 'blocked_reason') {
    const isSuperseded = namesSuperseded(entry, field);
    return { ...scope, subject: 'earlier', isElsewhere: true, within: field, isSuperseded };
  }
  if (LIST_FIELDS.has(field) && entry.level === 0)
    return { ...scope, subject: 'other', isElsewhere: true, within: field };
  if (LIST_FIELDS.has(field) || kind === 'section')
    return { ...scope, within: field, isGuessed: kind !== 'section' || scope.isGuessed };
  return { ...scope, labelAbove, within: isOpaque(scope) ? scope.within : undefined };
}

function scopeUnderEarlier(entry: Entry, scope: Scope, glossary: Glossary): Scope {
  const attempt = outcomeOf(entry, glossary) === 'failed' ? 'failed' : undefined;
  const isElsewhere = entry.children.some((child) =>
    IDENTIFYING_FIELDS.has(fieldOf(glossary.labelOfEntry(child))),
  );
  return { ...scope, subject: 'earlier', attempt, isElsewhere };
}

/** Tells a single attempt, such as "Attempt 2", from a list of attempts. */
function isOneAttempt(entry: Entry, label: string): boolean {
  if (ORDINAL.test(wordsOfLabel(label))) return true;
  return (
    holdsPairs(entry) &&
    !entry.children.some((child) => child.label && groupOf(child.label) === 'attempts')
  );
}

function scopeUnderLabel(entry: Entry, label: string, scope: Scope, glossary: Glossary): Scope {
  const inner = { ...scope, labelAbove: label };
  const isHeading = entry.level > 0;
  switch (groupOf(label)) {
    case 'operator':
      return isHeading ? scope : { ...inner, subject: 'operator' };
    case 'earlier':
      return scopeUnderEarlier(entry, inner, glossary);
    case 'attempts':
      return isOneAttempt(entry, label)
        ? attemptScope(entry, scope, glossary)
        : { ...scope, amongAttempts: true };
    case 'demanded':
      return isHeading && !isHedge(label)
        ? { ...inner, isGuessed: true }
        : { ...inner, isHedged: true };
    case 'other':
      return isHeading ? { ...inner, isGuessed: true } : { ...inner, subject: 'other' };
    case 'run':
      return inner;
    default:
      if (isHeading) return inner;
      return label.length < MAX_LEAD_LENGTH && isHedge(label)
        ? { ...inner, isHedged: true }
        : { ...inner, isGuessed: true };
  }
}

/**
 * Returns the field that the entries under a label are part of. A mixed label such as "task and
 * inputs" gives none, so that they are not taken for instructions.
 */
function fieldOverChildren({ fields }: Label): Field | undefined {
  const [first] = fields;
  return first && fields.every((each) => each && FIELDS[each].opaque === FIELDS[first].opaque)
    ? first
    : undefined;
}

/**
 * Tells whether a line such as `- details` only groups its items. It names no other run, so an item
 * such as `cache: not used` must not hide an admission beside it.
 */
const isPlainGroup = ({ form, label, text }: Entry, glossary: Glossary): boolean =>
  form === 'line' &&
  label === undefined &&
  ['run', 'unknown'].includes(groupOf(text)) &&
  !saysLeftOut(text) &&
  !namesSource(text) &&
  glossary.participants.findAll(text).length === 0;

/** Returns the scope of an entry's children. */
export function scopeUnder(
  entry: Entry,
  label: Label | undefined,
  outer: Scope,
  glossary: Glossary,
): Scope {
  let scope = outer;
  if (isLeftOutGroup(entry)) {
    scope = { ...outer, isLeftOut: true };
    if (!isPlainGroup(entry, glossary)) scope = { ...scope, subject: 'other', isElsewhere: true };
  }
  const isItem =
    entry.form === 'row' ||
    entry.form === 'line' ||
    (entry.form === 'data' && entry.label === undefined);
  const field = label && fieldOverChildren(label);
  if (field && !(scope.amongAttempts && isItem)) return scopeUnderField(entry, field, scope);
  if (scope.amongAttempts && (isItem || entry.level > 0))
    return attemptScope(entry, scope, glossary);
  if (isItem && LIST_FIELDS.has(scope.within))
    return { ...scope, subject: 'other', isElsewhere: true };
  // Several rows under the same labels describe several things, unless each is a turn of this run.
  if (entry.form === 'row')
    return scope.turn?.place.line === entry.line ? scope : { ...scope, subject: 'other' };
  if (entry.label !== undefined) return scopeUnderLabel(entry, entry.label, scope, glossary);
  return entry.form === 'line' && isHedge(textWithLabel(entry).slice(-MAX_LEAD_LENGTH))
    ? { ...scope, isHedged: true }
    : scope;
}
