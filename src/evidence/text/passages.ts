import { addTo } from '../../common/collections.js';
import { FIELDS, type Field } from '../../model/fields.js';
import type { RunRecord } from '../../model/record.js';
import type { Statement } from '../../model/statement.js';
import { type Entry, placeOfText, textWithLabel } from '../../parser/entry.js';
import type { Comment } from '../../parser/markdown/comments.js';
import { type Scope, isOpaque } from '../records/scopes.js';
import type { Reading } from '../values/field-values.js';
import type { Glossary } from './glossary.js';
import type { Label } from './labels.js';
import { type Sentence, sentencesIn } from './sentences.js';

/**
 * A passage is a pair, a line or a wrapped paragraph, together with its scope. Its sentences are
 * worked out only on demand.
 */
export class Passage {
  readonly entries: Entry[];
  private knownSentences?: Sentence[];

  constructor(
    readonly entry: Entry,
    readonly label: Label | undefined,
    readonly scope: Scope,
    private readonly file: string,
    private readonly glossary: Glossary,
    /** This is the row or group that holds the passage. */
    readonly parent?: Entry,
  ) {
    this.entries = [entry];
  }

  /** Returns the field that the passage gives, or whose value it is part of. */
  get field(): Field | undefined {
    return this.label?.fields[0] ?? this.scope.within;
  }

  get wording(): string {
    return this.entries.length === 1
      ? textWithLabel(this.entry)
      : this.entries.map(textWithLabel).join(' ');
  }

  get sentences(): Sentence[] {
    this.knownSentences ??= sentencesIn(
      this.entries.map((entry) => ({
        text: textWithLabel(entry),
        place: placeOfText(this.file, entry),
      })),
      this.glossary,
    );
    return this.knownSentences;
  }

  /** Tells whether the passage states facts about this run. */
  get isOwn(): boolean {
    const { scope, field } = this;
    return (
      scope.subject === 'run' &&
      !scope.isHedged &&
      !isOpaque(scope) &&
      !(field && FIELDS[field].opaque)
    );
  }
}

/** This record keeps its passages, so that they can be searched for a fact that is missing. */
export interface ReadRecord extends RunRecord {
  passages: Passage[];
  comments: Comment[];
}

/**
 * Returns the sentences that follow one, in its own passage and in later passages of prose. `reach`
 * is the number of passages to look at, its own included.
 */
export function sentencesAfter(
  { passages }: ReadRecord,
  passage: Passage,
  sentence: Sentence,
  { reach, isProse }: { reach: number; isProse: (later: Passage) => boolean },
): Sentence[] {
  const at = passages.indexOf(passage);
  const prose = passages.slice(at + 1, at + reach).filter(isProse);
  const own = passage.sentences.slice(passage.sentences.indexOf(sentence) + 1);
  return [...own, ...prose.flatMap(({ sentences }) => sentences)];
}

/**
 * Builds a statement. It is an asserted mention of the run, unless the reading says otherwise.
 */
export function newStatement(
  record: RunRecord,
  field: Field,
  reading: Reading,
  { text, place }: Pick<Statement, 'text' | 'place'>,
  scope?: Scope,
): Statement {
  return {
    field: reading.field ?? field,
    state: reading.state,
    value: reading.value,
    shortfall: reading.shortfall,
    subject: reading.subject ?? 'run',
    polarity: reading.polarity ?? 'asserted',
    basis: reading.basis ?? 'mention',
    againstOnly: scope?.againstOnly === true || record.kind === 'other',
    origin: record.kind,
    text,
    place,
    paths: reading.paths,
    turn: scope?.turn?.type,
    attempt: reading.attempt ?? scope?.attempt,
  };
}

/** Adds a statement to a record. */
export function addStatement(...parts: Parameters<typeof newStatement>): Statement {
  const statement = newStatement(...parts);
  addTo(parts[0].statements, statement.field, statement);
  return statement;
}
