// What the reply and the notes say, in lists or in words, of reading the artifact and getting the material.
import { endOfMatch } from '../language/concept.js';
import {
  AFTERWARDS,
  ARTIFACT,
  ARTIFACT_NOT_READ,
  ATTEMPTS,
  CARRIER,
  MATERIAL_NOT_READ,
  MAY_TELL_OF_RUN,
  NO_TROUBLE,
  OPERATOR,
  OWN_READING,
  READ,
  READ_DENIED,
  RECOVERY,
  STAND_INS,
  WORKS_WITHOUT_ROLE,
  WRITER,
} from '../language/lexicon/index.js';
import { memoized } from '../model/memoized.js';
import { type Passage, type ReadRecord, state } from './passages.js';
import { clauseBefore, clausesOf, isAdmitted, isAsserted } from './polarity.js';
import type { Sentence } from './sentences.js';
import { set } from './values/field-values.js';
import { shortfallOfReading } from './values/readability.js';

const DENIALS = [
  ['canonical_artifact_received', ARTIFACT_NOT_READ],
  ['canonical_artifact_received', WORKS_WITHOUT_ROLE],
  ['source_material_received', MATERIAL_NOT_READ],
] as const;
const QUOTATION = /"[^"]*"|“[^”]*”/g;
const MAX_PASSAGES_TO_RECOVERY = 3;

const holdsDenial = memoized((words: string) => DENIALS.some(([, concept]) => concept.test(words)));

/** A failed read is mended by a new try that worked, told at once. */
function isMended(rest: string, later: Passage[]): boolean {
  const words = [rest, ...later.flatMap(({ sentences }) => sentences.map((each) => each.words))].join(', ');
  const retry = RECOVERY.find(words) ?? AFTERWARDS.find(words);
  return (
    retry !== undefined &&
    READ.test(words.slice(retry.index)) &&
    shortfallOfReading(words.slice(retry.index)) === undefined
  );
}

function readDenial(record: ReadRecord, sentence: Sentence, at: number, rest: string): boolean {
  if (!holdsDenial(sentence.words)) return false;
  const passage = record.passages[at];
  const words = sentence.words.replace(QUOTATION, '…');
  if (!passage || (passage.scope.isReply && !passage.scope.isEdge && !OWN_READING.test(words))) return false;
  for (const [field, concept] of DENIALS) {
    const match = concept
      .findAll(words)
      .find((each) => isAdmitted(words, each, true) && !NO_TROUBLE.test(clauseBefore(words, each) + each.text));
    if (!match || (record.kind !== 'output' && OPERATOR.test(clauseBefore(words, match)))) continue;
    const later = record.passages
      .slice(at + 1, at + MAX_PASSAGES_TO_RECOVERY)
      .filter(({ label }) => !label?.fields.length);
    const isEarlier =
      isMended(words.slice(endOfMatch(match)) + rest, later) || (record.kind !== 'output' && ATTEMPTS.test(words));
    state(record, field, { ...set('false'), subject: isEarlier ? 'earlier' : 'run' }, sentence, passage.scope);
    return !isEarlier;
  }
  return false;
}

/** Whether a sentence says that the participant read its artifact. Outside the reply it must say who did. */
function tellsOfRead({ words }: Sentence, record: ReadRecord): boolean {
  if (!ARTIFACT.test(words)) return false;
  return READ.findAll(words).some((match) => {
    if (!isAsserted(words, match) || /^(?:ok|true|yes|全文|一致)$/i.test(match.text)) return false;
    const before = words.slice(0, match.index);
    if (record.kind === 'output') return !OPERATOR.test(clauseBefore(words, match));
    const participant = Math.max(
      CARRIER.findAll(before).at(-1)?.index ?? -1,
      before.search(/\b(?:it|its|she|he)\b(?!.*\b(?:it|she|he)\b)|[它他她]/i),
    );
    const operator = Math.max(OPERATOR.findAll(before).at(-1)?.index ?? -1, WRITER.findAll(before).at(-1)?.index ?? -1);
    return participant >= 0 && participant > operator + 2;
  });
}

function readListed(record: ReadRecord, passage: Passage): void {
  for (const sentence of passage.sentences) {
    const clauses = sentence.words.split(/[;；、]|[,，](?=\s*\S*FILE)/).filter((clause) => ARTIFACT.test(clause));
    if (clauses.length === 0) continue;
    const isDenied = clauses.every(
      (clause) => clausesOf(clause).some((part) => READ_DENIED.test(part)) && shortfallOfReading(clause) === 'denial',
    );
    const reading = isDenied ? set('false') : { ...set('true'), paths: sentence.artifacts };
    if (!isDenied || sentence.words.includes(STAND_INS.artifact))
      state(record, 'canonical_artifact_received', reading, sentence, passage.scope);
  }
}

/** Adds to a record what it says of the participant's reading. */
export function readArtifactReading(record: ReadRecord): void {
  for (const [at, passage] of record.passages.entries()) {
    const { field, scope, label } = passage;
    const isListed =
      (field === 'files_read' || scope.within === 'files_read') && !scope.isHedged && scope.subject !== 'earlier';
    const isTold =
      passage.isOwn && (!label?.fields.length || label.firmness !== 'exact' || field === 'canonical_artifact_path');
    const isJudged = field === 'path_readability_evidence' || field === 'canonical_artifact_received';
    if (isJudged || !(isListed || isTold) || !MAY_TELL_OF_RUN.test(passage.wording)) continue;

    let isDenied = false;
    for (const [index, sentence] of passage.sentences.entries()) {
      const rest = passage.sentences
        .slice(index + 1, index + 3)
        .map(({ words }) => `, ${words}`)
        .join('');
      if (readDenial(record, sentence, at, rest)) isDenied = true;
      else if (
        !isListed &&
        tellsOfRead(sentence, record) &&
        (!scope.isReply || scope.isEdge || OWN_READING.test(sentence.words))
      ) {
        state(record, 'canonical_artifact_received', { ...set('true'), paths: sentence.artifacts }, sentence, {
          ...scope,
          againstOnly: false,
        });
      }
    }
    if (isListed && !isDenied && record.kind !== 'packet') readListed(record, passage);
  }
}
