import { DIGIT } from '../../common/patterns.js';
import { OPERATOR } from '../../language/lexicon/index.js';
import { type ReadRecord, addStatement } from '../text/passages.js';
import { setReading } from '../values/field-values.js';
import { idsIn } from '../values/id-subjects.js';

/**
 * Adds the operator's ids that a record gives in words. They can only count against the run, so
 * they are looked for even when no fact is missing.
 */
export function readOperatorIds(record: ReadRecord): void {
  for (const passage of record.passages) {
    const { label, scope } = passage;
    if (label?.firmness === 'exact' || scope.isElsewhere || scope.isReply) continue;
    if (!DIGIT.test(passage.wording) || !OPERATOR.test(passage.wording)) continue;
    for (const sentence of passage.sentences) {
      for (const { id, subject } of idsIn(sentence))
        if (subject === 'operator')
          addStatement(record, 'orchestrator_thread_id', setReading(id), sentence, scope);
    }
  }
}
