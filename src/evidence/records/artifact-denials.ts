// Finds where a reply or a record says that the participant did not get its artifact or material.
import { memoized } from '../../common/memoized.js';
import { type Concept, type Match, endOfMatch } from '../../language/concept.js';
import {
  AFTERWARDS,
  ARTIFACT,
  ARTIFACT_ABRIDGED,
  ARTIFACT_NOT_READ,
  ATTEMPTS,
  CARRIER_AS_SUBJECT,
  EARLIER,
  FOUND_AFTER_ALL,
  MATERIAL_NOT_READ,
  NO_FILE_ACCESS,
  NO_TROUBLE,
  OPERATOR,
  OWN_READING,
  READ,
  READ_OF_MATERIAL,
  RECOVERY,
  WORKS_WITHOUT_ROLE,
} from '../../language/lexicon/index.js';
import type { Field } from '../../model/fields.js';
import type { Basis } from '../../model/statement.js';
import { type Passage, type ReadRecord, addStatement, sentencesAfter } from '../text/passages.js';
import {
  clauseBefore,
  clausesOf,
  findAdmitted,
  findStated,
  withoutQuotations,
} from '../text/polarity.js';
import type { Sentence } from '../text/sentences.js';
import { type Reading, setReading } from '../values/field-values.js';
import { shortfallOfReading } from '../values/readability.js';
import type { Scope } from './scopes.js';

interface Denial {
  concept: Concept;
  field: Field;
  basis: Basis;
}

const DENIALS: Denial[] = [
  { concept: ARTIFACT_NOT_READ, field: 'canonical_artifact_received', basis: 'mention' },
  { concept: WORKS_WITHOUT_ROLE, field: 'canonical_artifact_received', basis: 'mention' },
  { concept: MATERIAL_NOT_READ, field: 'source_material_received', basis: 'mention' },
  { concept: NO_FILE_ACCESS, field: 'canonical_artifact_received', basis: 'implication' },
];
const MAX_SENTENCES_TO_RECOVERY = 3;

const denialIn = memoized((words: string): (Denial & { match: Match }) | undefined => {
  for (const denial of DENIALS) {
    for (const match of findStated(denial.concept, words)) {
      if (!NO_TROUBLE.test(clauseBefore(words, match) + match.text)) return { ...denial, match };
    }
  }
  return undefined;
});

/** Returns the words of the few sentences of prose that follow one. */
function wordsAfter(record: ReadRecord, passage: Passage, sentence: Sentence): string {
  const isProse = ({ label }: Passage): boolean => !label?.fields.length;
  return sentencesAfter(record, passage, sentence, { reach: MAX_SENTENCES_TO_RECOVERY, isProse })
    .slice(0, MAX_SENTENCES_TO_RECOVERY)
    .map(({ words }) => `, ${words}`)
    .join('');
}

const withoutReadOfMaterial = (clause: string): string =>
  ARTIFACT.test(clause) ? clause : READ_OF_MATERIAL.replaceAll(clause, ' ');

function wordsFromRetry(rest: string): string {
  const retry = RECOVERY.find(rest) ?? FOUND_AFTER_ALL.find(rest);
  if (retry) return rest.slice(retry.index);
  // The word itself is left out, since "later" would make a read look like a promise.
  const afterwards = AFTERWARDS.find(rest);
  return afterwards ? rest.slice(endOfMatch(afterwards)) : '';
}

/** A failed read is mended if the words right after it tell of a new try that worked. */
function isMended(rest: string, field: Field): boolean {
  const clauses = clausesOf(wordsFromRetry(rest));
  const isArtifact = field === 'canonical_artifact_received';
  const outcome = (isArtifact ? clauses.map(withoutReadOfMaterial) : clauses).join(',');
  return READ.test(outcome) && shortfallOfReading(outcome) === undefined;
}

/** The middle of a reply is about the material, so there the participant must speak of itself. */
export const mayTellOfOwnReading = (words: string, { isReply, isEdge }: Scope): boolean =>
  !isReply || isEdge === true || OWN_READING.test(words);

/**
 * Adds the operator's admission that it sent only a summary of the artifact. The admission weighs
 * as much as a labelled value.
 */
export function readAbridgement(record: ReadRecord, passage: Passage, sentence: Sentence): void {
  const { words } = sentence;
  const isOperatorsDoing = (match: Match): boolean =>
    !CARRIER_AS_SUBJECT.test(clauseBefore(words, match));
  if (record.kind === 'output' || !findAdmitted(ARTIFACT_ABRIDGED, words).some(isOperatorsDoing))
    return;
  const subject = ATTEMPTS.test(words) || EARLIER.test(words) ? 'earlier' : 'run';
  const reading: Reading = { ...setReading('false'), basis: 'label', subject };
  addStatement(record, 'canonical_artifact_received', reading, sentence, passage.scope);
}

/**
 * Adds a sentence's denial to a record. Returns true if it is about this attempt, and no later try
 * mended it.
 */
export function readDenial(record: ReadRecord, passage: Passage, sentence: Sentence): boolean {
  const words = withoutQuotations(sentence.words);
  const denial = denialIn(words);
  const { scope } = passage;
  if (!denial || !mayTellOfOwnReading(words, scope)) return false;
  const { field, basis, match } = denial;
  const isOperatorsWord = record.kind !== 'output';
  if (isOperatorsWord && OPERATOR.test(clauseBefore(words, match))) return false;

  const rest = words.slice(endOfMatch(match)) + wordsAfter(record, passage, sentence);
  const isEarlier = isMended(rest, field) || (isOperatorsWord && ATTEMPTS.test(words));
  const subject = isEarlier ? 'earlier' : 'run';
  addStatement(record, field, { ...setReading('false'), basis, subject }, sentence, scope);
  return !isEarlier;
}
