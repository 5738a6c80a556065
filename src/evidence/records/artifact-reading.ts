// Reads what the reply and the notes say, in lists or in prose, about reading the artifact.
import { CHINESE_CHARACTER } from '../../common/patterns.js';
import { endOfMatch } from '../../language/concept.js';
import {
  ARTIFACT,
  CARRIER,
  LOGGED_READ,
  MATERIAL,
  MAY_TELL_OF_RUN,
  MERE_ASSENT,
  OPERATOR,
  PAST_MARK,
  PRONOUN,
  QUOTED_OPENING,
  READ,
  READ_DENIED,
  STAND_INS,
  UNDER_REVIEW,
  WRITER,
} from '../../language/lexicon/index.js';
import { type Passage, type ReadRecord, addStatement } from '../text/passages.js';
import { clauseBefore, clauseOf, clausesOf, findAsserted, isAsserted } from '../text/polarity.js';
import type { Sentence } from '../text/sentences.js';
import { setReading } from '../values/field-values.js';
import { outcomeOfRead, shortfallOfReading } from '../values/readability.js';
import { mayTellOfOwnReading, readAbridgement, readDenial } from './artifact-denials.js';

/** A comma parts two items only before a file, since one item may have a remark after it. */
const ITEM_BREAK = /[;；、]|[,，](?=\s*\S*FILE)/;

/**
 * Tells whether the participant is the last one named before a verb. The "session" of "main
 * session" is part of the operator's name, and does not count.
 */
function isParticipantsDoing(before: string): boolean {
  const ofParticipant = [...CARRIER.findAll(before), ...PRONOUN.findAll(before)];
  const ofOperator = [...OPERATOR.findAll(before), ...WRITER.findAll(before)];
  const operatorEnd = Math.max(0, ...ofOperator.map(endOfMatch));
  return ofParticipant.some(({ index }) => index >= operatorEnd);
}

/** The one artifact that a sentence names may be the material, and not the participant's own. */
const isOnlyUnderReview = ({ words, artifacts }: Sentence): boolean =>
  artifacts.length === 1 &&
  !words.includes(STAND_INS.file) &&
  !MATERIAL.test(words) &&
  UNDER_REVIEW.test(words);

/**
 * Tells whether a sentence says that the participant read its artifact. Outside the output, the
 * sentence must name the participant as the reader.
 */
function tellsOfRead(sentence: Sentence, { kind }: ReadRecord): boolean {
  const { words } = sentence;
  const namesMaterial = words.includes(STAND_INS.file) || MATERIAL.test(words);
  const quoting =
    kind === 'output' || namesMaterial ? undefined : findAsserted(QUOTED_OPENING, words);
  if (quoting) return isParticipantsDoing(words.slice(0, quoting.index));
  if (!ARTIFACT.test(words) || isOnlyUnderReview(sentence)) return false;
  // Notes may hold the lines of the participant's log.
  if (kind === 'notes' && LOGGED_READ.test(words)) return outcomeOfRead(words) === 'read';
  return READ.findAll(words).some((match) => {
    if (!isAsserted(words, match) || MERE_ASSENT.test(match.text)) return false;
    // A Chinese verb has no tense, so in a packet it is an order unless it is marked as past.
    if (
      kind === 'packet' &&
      CHINESE_CHARACTER.test(match.text) &&
      !PAST_MARK.test(clauseOf(words, match))
    )
      return false;
    if (kind === 'output') return !OPERATOR.test(clauseBefore(words, match));
    return isParticipantsDoing(words.slice(0, match.index));
  });
}

function readProse(record: ReadRecord, passage: Passage): void {
  const { scope } = passage;
  for (const sentence of passage.sentences) {
    readAbridgement(record, passage, sentence);
    if (readDenial(record, passage, sentence) || !tellsOfRead(sentence, record)) continue;
    if (!mayTellOfOwnReading(sentence.words, scope)) continue;
    const reading = { ...setReading('true'), paths: sentence.artifacts };
    // The participant's own word is the evidence here, so it counts for the run even in the reply.
    addStatement(record, 'canonical_artifact_received', reading, sentence, scope).againstOnly =
      false;
  }
}

const isDeniedItem = (item: string): boolean =>
  clausesOf(item).some((clause) => READ_DENIED.test(clause)) &&
  shortfallOfReading(item) === 'denial';

function readListed(record: ReadRecord, passage: Passage): void {
  const denials = passage.sentences.filter((sentence) => readDenial(record, passage, sentence));
  // A packet lists what is to be read, not what was read.
  if (denials.length > 0 || record.kind === 'packet') return;
  for (const sentence of passage.sentences) {
    const items = sentence.words.split(ITEM_BREAK).filter((item) => ARTIFACT.test(item));
    const isDenied = items.every(isDeniedItem);
    if (items.length === 0 || (isDenied && sentence.artifacts.length === 0)) continue;
    const reading = isDenied
      ? setReading('false')
      : { ...setReading('true'), paths: sentence.artifacts };
    addStatement(record, 'canonical_artifact_received', reading, sentence, passage.scope);
  }
}

/** Adds to a record what it says of the participant's reading. */
export function readArtifactReading(record: ReadRecord): void {
  for (const passage of record.passages) {
    const { field, scope, label } = passage;
    if (field === 'path_readability_evidence' || field === 'canonical_artifact_received') continue;
    const isInList = field === 'files_read' || scope.within === 'files_read';
    const isListed = isInList && !scope.isHedged && scope.subject !== 'earlier';
    const isProse =
      passage.isOwn && (label?.firmness !== 'exact' || field === 'canonical_artifact_path');
    if (!(isListed || isProse) || !MAY_TELL_OF_RUN.test(passage.wording)) continue;
    if (isListed) readListed(record, passage);
    else readProse(record, passage);
  }
}
