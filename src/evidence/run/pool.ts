import { addTo } from '../../common/collections.js';
import type { Field } from '../../model/fields.js';
import type { RunRecord, Turn } from '../../model/record.js';
import type { Statement } from '../../model/statement.js';
import { comparableMode } from '../../queries/run-kinds.js';
import { comparedStatements, counts, statementOf } from '../../queries/statements.js';
import { isSameName } from '../../queries/words.js';

/** A run has one value of each of these, so a weaker statement of it gives way to a stronger. */
const SINGLE_VALUED: readonly Field[] = [
  'project_id',
  'run_id',
  'participant_id',
  'participant_type',
  'canonical_artifact_path',
  'canonical_artifact_version',
  'invocation_mode',
  'carrier_type',
];

/**
 * A pool holds the statements that count, from all of a run's files. A fact counts in whichever
 * record gives it.
 */
export class Pool {
  readonly statements = new Map<Field, Statement[]>();
  readonly turns: Turn[];

  constructor(readonly records: readonly RunRecord[]) {
    this.turns = records.flatMap((record) => (record.kind === 'other' ? [] : record.turns));
    for (const record of records) {
      for (const [field, statements] of record.statements) {
        for (const statement of statements)
          if (counts(statement)) addTo(this.statements, field, statement);
      }
    }
    for (const field of SINGLE_VALUED) this.outweigh(field);
  }

  has(field: Field): boolean {
    return statementOf(this, field) !== undefined;
  }

  add(statement: Statement | undefined): void {
    if (statement) addTo(this.statements, statement.field, statement);
  }

  /** Adds what follows from another statement, at that statement's place. */
  imply(field: Field, value: string, from: Statement | undefined): void {
    if (from && !this.has(field))
      this.add({ ...from, field, value, state: 'set', basis: 'implication', paths: undefined });
  }

  /** Returns the value of a field, if all of its statements agree. */
  agreed(field: Field): string | undefined {
    const compared = comparedStatements(this, field);
    // Where only the turns give a value, it is the run's if they all give the same.
    const statements = compared.length > 0 ? compared : (this.statements.get(field) ?? []);
    const first = statements.find((statement) => !statement.againstOnly)?.value;
    if (first === undefined) return undefined;
    const agrees = ({ value }: Statement): boolean => {
      if (field === 'run_id') return isSameName(value, first);
      return field === 'invocation_mode'
        ? comparableMode(value) === comparableMode(first)
        : value === first;
    };
    return statements.every(agrees) ? first : undefined;
  }

  /**
   * A labelled value outweighs a mention. Of several mentions only the first is kept, since they
   * are too weak to conflict.
   */
  private outweigh(field: Field): void {
    const all = this.statements.get(field);
    if (!all || all.every(({ basis }) => basis === 'label')) return;
    const labelled = all.filter(({ basis }) => basis === 'label');
    const weaker = all.filter(({ basis, againstOnly }) => basis !== 'label' && !againstOnly);
    const best = weaker.find(({ basis }) => basis === 'mention') ?? weaker[0];
    const isSettled = labelled.some(({ againstOnly }) => !againstOnly);
    this.statements.set(field, isSettled || !best ? labelled : [best, ...labelled]);
  }
}
