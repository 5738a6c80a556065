import { addTo } from '../../common/collections.js';
import { FIELDS, type Field } from '../../model/fields.js';
import type { RunRecord } from '../../model/record.js';
import type { Statement } from '../../model/statement.js';
import { type Entry, placeOfText, wordingOf } from '../../parser/entry.js';
import type { Comment } from '../../parser/markdown/lines.js';
import { type Scope, isOpaque } from '../records/scopes.js';
import type { Reading } from '../values/field-values.js';
import type { Glossary } from './glossary.js';
import type { Label } from './labels.js';
import { type Sentence, sentencesIn } from './sentences.js';

/** A pair, a line or a wrapped paragraph, with what it is about. Its sentences are worked out only if asked for. */
export class Passage {
  readonly entries: Entry[];
  private knownSentences?: Sentence[];

  constructor(
    readonly entry: Entry,
    readonly label: Label | undefined,
    readonly scope: Scope,
    private readonly file: string,
    private readonly glossary: Glossary,
    /** The row or group that it is one of. */
    readonly parent?: Entry,
  ) {
    this.entries = [entry];
  }

  /** The field that it gives, or is part of. */
  get field(): Field | undefined {
    return this.label?.fields[0] ?? this.scope.within;
  }

  get wording(): string {
    return this.entries.length === 1
      ? wordingOf(this.entry)
      : this.entries.map(wordingOf).join(' ');
  }

  get sentences(): Sentence[] {
    const lines = (): { text: string; place: ReturnType<typeof placeOfText> }[] =>
      this.entries.map((entry) => ({
        text: wordingOf(entry),
        place: placeOfText(this.file, entry),
      }));
    return (this.knownSentences ??= sentencesIn(lines(), this.glossary));
  }

  /** What it says is said of this run, as a fact. */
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

/** A record with the passages that it was read from, in which a fact that is still missing can be looked for. */
export interface ReadRecord extends RunRecord {
  passages: Passage[];
  comments: Comment[];
}

/** The sentences after one: in its own passage, and in those of the next few that are prose. */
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

/** A reading says only what differs from a plain, asserted mention. */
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
export function state(...parts: Parameters<typeof newStatement>): Statement {
  const statement = newStatement(...parts);
  addTo(parts[0].statements, statement.field, statement);
  return statement;
}
