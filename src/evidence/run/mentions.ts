// Where no label gives a fact, it is looked for in the sentences of the run's records.
import type { Field } from '../../model/fields.js';
import type { Statement } from '../../model/statement.js';
import { plain } from '../../parser/inline.js';
import type { Glossary } from '../text/glossary.js';
import { type Passage, type ReadRecord, addStatement } from '../text/passages.js';
import type { Sentence } from '../text/sentences.js';
import { setReading } from '../values/field-values.js';
import { isPlaceholder } from '../values/placeholders.js';
import { Pool } from './pool.js';

/** A mention is a sentence in which a fact may count for the run. */
export interface Mention {
  record: ReadRecord;
  passage: Passage;
  sentence: Sentence;
}

/** The text under these fields is about other runs, about files, or about what is required. */
const ABOUT_OTHERS = new Set<Field | undefined>([
  'input_files',
  'context_files',
  'supersedes',
  'blocked_reason',
  'continuity_policy',
  'resume_or_followup_method',
  'role_integrity_requirement',
  'no_simulation_requirement',
  'orchestrator_thread_id',
  'canonical_artifact_sha256',
  'run_id',
  'project_id',
  'returned_output_path',
]);

export function isAboutRun(passage: Passage): boolean {
  const { label, entry, scope, field } = passage;
  // A placeholder that was left in may list every allowed value, so it mentions none of them.
  const isLeftBlank =
    label !== undefined && entry.value !== '' && isPlaceholder(plain(entry.value));
  return passage.isOwn && !scope.againstOnly && !ABOUT_OTHERS.has(field) && !isLeftBlank;
}

export function mentionsIn(
  records: ReadRecord[],
  isWanted: (passage: Passage) => boolean,
): Mention[] {
  const mentions: Mention[] = [];
  for (const record of records) {
    for (const passage of record.passages.filter(isWanted))
      for (const sentence of passage.sentences) mentions.push({ record, passage, sentence });
  }
  return mentions;
}

/** States a field from the first mention from which a value can be read. */
export function stateFirst(
  field: Field,
  mentions: Mention[],
  read: (mention: Mention) => string | undefined,
): Statement | undefined {
  for (const mention of mentions) {
    const value = read(mention);
    if (value !== undefined)
      return addStatement(
        mention.record,
        field,
        setReading(value),
        mention.sentence,
        mention.passage.scope,
      );
  }
  return undefined;
}

/**
 * An inquiry holds a run while its facts are being settled. The sentences are split only on demand,
 * since a tidy run has every fact under its label.
 */
export class Inquiry {
  readonly pool: Pool;
  private knownMentions?: Mention[];

  constructor(
    readonly records: ReadRecord[],
    readonly others: ReadRecord[],
    readonly glossary: Glossary,
  ) {
    this.pool = new Pool([...records, ...others]);
  }

  get mentions(): Mention[] {
    return (this.knownMentions ??= mentionsIn(this.records, isAboutRun));
  }
}
