import { addTo } from '../../common/collections.js';
import { UnreadableError } from '../../common/errors.js';
import { memoized } from '../../common/memoized.js';
import { CHINESE_CHARACTER } from '../../common/patterns.js';
import { MAY_ADMIT, PARTIAL_LABEL, PARTIAL_TRANSLATIONS } from '../../language/lexicon/index.js';
import { CARRIER_ID_FIELDS, FIELDS, type Field } from '../../model/fields.js';
import type { Place } from '../../model/place.js';
import type { OtherPair, RunRecord } from '../../model/record.js';
import type { Basis, Statement } from '../../model/statement.js';
import { TOO_DEEP_REASON } from '../../parser/data/json.js';
import { type Entry, endOf, entryAt, placeOf } from '../../parser/entry.js';
import { unwrap } from '../../parser/inline.js';
import type { Comment } from '../../parser/markdown/comments.js';
import { childrenOf } from '../../parser/markdown/outline.js';
import { counts, isOwn } from '../../queries/statements.js';
import { isStopStatus } from '../../queries/words.js';
import type { Glossary } from '../text/glossary.js';
import { type Label, wordsOfLabel } from '../text/labels.js';
import { Passage, type ReadRecord, newStatement } from '../text/passages.js';
import type { Reading } from '../values/field-values.js';
import { isPlaceholder } from '../values/placeholders.js';
import { readValue } from '../values/read-value.js';
import { settleBearing } from './bearing.js';
import { partsOfValue } from './compound-values.js';
import { scopeOf, scopeUnder } from './entry-scopes.js';
import { stopMarkerIn } from './markers.js';
import { RUN_SCOPE, type Scope, isOpaque } from './scopes.js';
import { type TurnBlock, newTurn, turnBlocks, turnNamedBy } from './turns.js';
import { continuesParagraph } from './wrapped-lines.js';

const COMMENT_MARKS = /<!--|-->|^\/[/*]|\*\/$|^#+/g;
const COMMENTED_FIELD = /^[\s>*`-]*\w+_\w+[*`]*\s*[:：=]/;

export const entryOfComment = ({ text, line }: Comment): Entry =>
  entryAt('line', text.replace(COMMENT_MARKS, '').trim(), line, 1);

const isPartial = memoized((label: string) => PARTIAL_LABEL.test(wordsOfLabel(label)));

/**
 * Joins a partial label to the one above, in the language of that one. A label in two languages
 * would be taken to say one thing twice, so that `run 版本` would give the run's id.
 */
function joinedLabel(above: string, partial: string): string {
  const words = wordsOfLabel(partial);
  const isChinese = CHINESE_CHARACTER.test(above);
  const translation = PARTIAL_TRANSLATIONS.find((each) => each.test(words))?.definition;
  const ending = String(translation?.[isChinese ? 'zh' : 'en'] ?? words);
  const gap = isChinese && CHINESE_CHARACTER.test(ending) ? '' : ' ';
  return wordsOfLabel(above) + gap + ending;
}

/**
 * A reply has its own "Summary" and "Evidence". Under such a label, only a value that identifies
 * itself is a fact about the run.
 */
function isPartOfReply(reading: Reading, field: Field, label: Label): boolean {
  if (label.firmness === 'exact' || field === 'files_read') return false;
  const { kind } = FIELDS[field];
  if (kind === 'section' || kind === 'paths') return true;
  if (label.firmness !== 'everyday' || reading.basis === 'label') return false;
  return reading.state !== 'set' || field === 'path_readability_evidence';
}

/**
 * `isShared` says that the value serves several fields, and so may be meant for only one of them.
 */
function basisOf(reading: Reading, field: Field, label: Label, isShared: boolean): Basis {
  const isInvalid = reading.state === 'invalid';
  if (isShared && (isInvalid || !FIELDS[field].words)) return 'mention';
  if (isInvalid && field === 'execution_status' && label.fields.length > 1) return 'mention';
  return reading.basis ?? (label.firmness === 'everyday' ? 'mention' : 'label');
}

/** Turns the entries of one file into statements, and settles the subject and polarity of each. */
export class RecordReader {
  readonly record: ReadRecord;
  /** Each range holds the first and last line of an entry that gave a field. */
  readonly metadataRanges: [number, number][] = [];

  constructor(
    kind: RunRecord['kind'],
    start: Place,
    private readonly glossary: Glossary,
  ) {
    this.record = {
      kind,
      file: start.file,
      start,
      statements: new Map(),
      turns: [],
      labels: { complete: false },
      passages: [],
      comments: [],
      otherPairs: () => this.otherPairs(),
    };
  }

  read(entries: Entry[], scope: Scope = RUN_SCOPE, parent?: Entry): void {
    const mayHoldTurns =
      !isOpaque(scope) && !scope.isHedged && (scope.subject === 'run' || parent?.form === 'row');
    const blocks: TurnBlock[] = mayHoldTurns ? turnBlocks(entries, this.glossary) : [{ entries }];
    for (const { naming, entries: block } of blocks) {
      const isNew = naming !== undefined && naming.type !== scope.turn?.type;
      const turn = isNew ? newTurn(this.record, naming.type, naming.entry) : undefined;
      const inner: Scope = turn ? { ...scope, subject: 'run', isGuessed: false, turn } : scope;
      for (const entry of block) this.visit(entry, inner, parent);
    }
  }

  /** Returns the scope of the entries under a heading that names a turn. */
  inTurn(heading: Entry, scope: Scope): Scope {
    const known = this.record.turns.find(({ place }) => place.line === heading.line);
    const type = turnNamedBy(heading, this.glossary);
    return { ...scope, turn: known ?? (type && newTurn(this.record, type, heading)) };
  }

  /** Keeps an entry's words without taking its label for a field, as for a title. */
  note(entry: Entry, scope: Scope = RUN_SCOPE): void {
    this.record.passages.push(
      new Passage(entry, undefined, scope, this.record.file, this.glossary),
    );
  }

  /** A comment gives no field, but what is admitted in one is still admitted. */
  noteComment(comment: Comment, scope: Scope = RUN_SCOPE): void {
    const entry = entryOfComment(comment);
    if (COMMENTED_FIELD.test(entry.text) || !MAY_ADMIT.test(entry.text)) return;
    this.note(entry, { ...scope, againstOnly: true });
  }

  private visit(entry: Entry, outer: Scope, parent: Entry | undefined): void {
    if (entry.form === 'deep') throw new UnreadableError(TOO_DEEP_REASON, entry.line);
    const isQuotedMaterial =
      entry.form === 'quotation' || (isOpaque(outer) && (entry.form === 'fence' || entry.quoted));
    if (isQuotedMaterial) return;

    const label = this.labelOf(entry, outer);
    const scope = scopeOf(entry, label, outer, this.glossary);
    const children = childrenOf(entry);
    for (const comment of entry.innerComments ?? []) this.noteComment(comment, scope);
    if (entry.form === 'line' || entry.form === 'heading')
      this.addPassage(entry, label, scope, parent);
    if (label && label.fields.length > 0) this.stateFields(entry, label, scope);
    else if (entry.form === 'line' && !entry.marker) this.noteStopLine(entry, scope);
    if (children.length > 0)
      this.read(children, scopeUnder(entry, label, scope, this.glossary), entry);
  }

  /** The label above completes a partial one, so that `id` under `thread` is `thread id`. */
  private labelOf({ label }: Entry, { labelAbove }: Scope): Label | undefined {
    if (label === undefined) return undefined;
    const own = this.glossary.labelOf(label);
    if (labelAbove === undefined || !isPartial(label)) return own;
    const joined = this.glossary.labelOf(joinedLabel(labelAbove, label));
    return joined.fields.length === 1 ? joined : own;
  }

  private addPassage(
    entry: Entry,
    label: Label | undefined,
    scope: Scope,
    parent: Entry | undefined,
  ): void {
    const { passages, file } = this.record;
    const last = passages.at(-1);
    const isProse = !label?.fields.length && parent?.form !== 'data' && parent?.form !== 'table';
    if (isProse && continuesParagraph(last?.entries.at(-1), entry)) last?.entries.push(entry);
    else passages.push(new Passage(entry, label, scope, file, this.glossary, parent));
  }

  private stateFields(entry: Entry, label: Label, scope: Scope): void {
    const parts = label.fields.length > 1 ? partsOfValue(entry, label.fields.length) : [entry];
    for (const [index, field] of label.fields.entries()) {
      const part = parts[index];
      if (!field || !part) continue;
      const isShared = parts.length > 1 && part === entry;
      const value = readValue(field, {
        entry: part,
        label,
        record: this.record,
        glossary: this.glossary,
      });
      for (const reading of value.readings) {
        if (scope.isReply && isPartOfReply(reading, field, label)) continue;
        const statement = newStatement(this.record, field, reading, value, scope);
        statement.paths ??= value.paths;
        statement.basis = basisOf(reading, field, label, isShared);
        settleBearing(statement, label, scope, this.record);
        this.keepStatement(statement, scope);
      }
      if (FIELDS[field].kind !== 'section' && label.firmness !== 'everyday')
        this.metadataRanges.push([entry.line, endOf(entry)]);
    }
  }

  private keepStatement(statement: Statement, { turn }: Scope): void {
    const { field, state, value, place } = statement;
    addTo(this.record.statements, field, statement);
    if (turn && CARRIER_ID_FIELDS.includes(field) && counts(statement)) {
      const outranks = field === 'child_session_id' || field === 'agent_id';
      if (outranks || !turn.session) turn.session = statement;
    }
    const isStop = field === 'execution_status' && state === 'set' && isStopStatus(value);
    if (isStop && isOwn(statement)) this.record.stop ??= { status: value, place };
  }

  private noteStopLine(entry: Entry, scope: Scope): void {
    if (scope.subject !== 'run' || scope.isHedged || scope.againstOnly || isOpaque(scope)) return;
    const status = stopMarkerIn(entry.text);
    if (status) this.record.stop ??= { status, place: placeOf(this.record.file, entry) };
  }

  private otherPairs(): OtherPair[] {
    const pairs: OtherPair[] = [];
    for (const { entry, label, scope } of this.record.passages) {
      const source = entry.value ? entry : entry.children[0];
      const value = unwrap(source?.value ?? '');
      const isOwnPair =
        scope.subject === 'run' &&
        !scope.againstOnly &&
        !isOpaque(scope) &&
        label?.firmness !== 'exact';
      if (entry.label === undefined || !source || !isOwnPair || isPlaceholder(value)) continue;
      const isUnderstood = label !== undefined && label.fields.length > 0;
      const isAmongFields =
        entry.form === 'line' && entry.value !== '' && !scope.within && !scope.isReply;
      pairs.push({
        label: entry.label,
        value,
        place: placeOf(this.record.file, source),
        isUnknown: isAmongFields && !isUnderstood,
      });
    }
    return pairs;
  }
}
