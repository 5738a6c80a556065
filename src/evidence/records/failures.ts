// Finds where a record says in words that no carrier was launched or answered, and decides whether
// a later try mended that.
import { type Match, endOfMatch } from '../../language/concept.js';
import {
  ATTEMPTS,
  BREAKDOWN,
  CARRIER_FAILED,
  EARLIER,
  FAILED_AGAIN,
  NEVER_LAUNCHED,
  RECOVERY,
  REPORTING,
  RETURN_TOLD,
  STAND_INS,
  UNSENT,
} from '../../language/lexicon/index.js';
import { type Passage, type ReadRecord, addStatement, sentencesAfter } from '../text/passages.js';
import { clausesOf, findAsserted, findStated, isAdmitted } from '../text/polarity.js';
import type { Sentence } from '../text/sentences.js';
import { type Reading, setReading } from '../values/field-values.js';
import { idsIn } from '../values/id-subjects.js';

const MAX_PASSAGES_TO_RECOVERY = 40;

/** "It never timed out" denies a failure, where "it never replied" is one. */
const isDenied = (words: string, match: Match): boolean =>
  BREAKDOWN.findAll(match.text).some(
    (verb) => !isAdmitted(words, { ...verb, index: match.index + verb.index }),
  );

/** Returns the words that follow a failure, in its own passage and in the prose after it. */
function wordsAfter(record: ReadRecord, passage: Passage, sentence: Sentence): string[] {
  const isProse = ({ isOwn, label }: Passage): boolean => isOwn && label?.firmness !== 'exact';
  const later = sentencesAfter(record, passage, sentence, {
    reach: MAX_PASSAGES_TO_RECOVERY,
    isProse,
  });
  return later.map(({ words }) => words);
}

/** Tells whether some sentences report a new try or a return, with no further failure after it. */
function recovers(sentences: string[]): boolean {
  let hasRecovered = false;
  for (const clause of sentences.flatMap(clausesOf)) {
    if (CARRIER_FAILED.test(clause) || FAILED_AGAIN.test(clause)) hasRecovered = false;
    else
      hasRecovered ||=
        (findAsserted(RECOVERY, clause) ?? findAsserted(RETURN_TOLD, clause)) !== undefined;
  }
  return hasRecovered;
}

/** Returns the id of the last carrier that a sentence names before its failure. */
function failedIdIn(sentence: Sentence, failure: Match): string | undefined {
  const count = sentence.words.slice(0, endOfMatch(failure)).split(STAND_INS.id).length - 1;
  const before = sentence.ids.slice(0, count);
  return idsIn(sentence).findLast(
    ({ id, subject }) => before.includes(id) && subject !== 'operator',
  )?.id;
}

export function readFailure(record: ReadRecord, passage: Passage, sentence: Sentence): void {
  const { words } = sentence;
  const neverLaunched = findStated(NEVER_LAUNCHED, words)[0];
  const failure =
    neverLaunched ??
    findStated(UNSENT, words)[0] ??
    findStated(CARRIER_FAILED, words).find(
      (match) => !isDenied(words, match) && !REPORTING.test(match.text),
    );
  if (!failure) return;

  const isMended = recovers([
    words.slice(endOfMatch(failure)),
    ...wordsAfter(record, passage, sentence),
  ]);
  const id = failedIdIn(sentence, failure);
  if (id) {
    const reading: Reading = {
      ...setReading(id),
      subject: 'earlier',
      attempt: isMended ? 'retried' : 'failed',
    };
    addStatement(record, 'thread_id', reading, sentence, passage.scope);
  } else if (!isMended && !EARLIER.test(words) && !ATTEMPTS.test(words)) {
    if (neverLaunched)
      addStatement(record, 'carrier_launched', setReading('false'), sentence, passage.scope);
    else addStatement(record, 'execution_status', setReading('failed'), sentence, passage.scope);
  }
}
