// Finds what a run's files admit in words: that it was simulated, that the operator wrote it, or
// that no carrier answered.
import { basename } from '../../common/paths.js';
import { endOfMatch } from '../../language/concept.js';
import {
  MAY_ADMIT,
  NARRATIVE,
  NEVER_LAUNCHED,
  REJECTION,
  SELF_REFERENCE,
  SET_ASIDE,
  SIMULATED,
  SIMULATION_VALUE,
  TOPIC_LABEL,
  TURN_TO_PRESENT,
} from '../../language/lexicon/index.js';
import { FIELDS, type Field } from '../../model/fields.js';
import type { Subject } from '../../model/statement.js';
import { plain, splitRemark } from '../../parser/inline.js';
import { roleOfFile } from '../../queries/file-names.js';
import { fieldOf } from '../text/labels.js';
import { type Passage, type ReadRecord, addStatement } from '../text/passages.js';
import { clauseOf, findAdmitted, findAsserted, isAsserted } from '../text/polarity.js';
import type { Sentence } from '../text/sentences.js';
import { isAboutOtherSimulation, setReading } from '../values/field-values.js';
import { BY_OPERATOR } from '../values/named-values.js';
import { type Voice, namesOperatorAsAuthor, reusesEarlierResult } from './authorship.js';
import { readFailure } from './failures.js';

const ONE_WORD = /^[!-~]*$/;
/** A whole line in brackets or italics stands apart from the reply around it. */
const BANNER = /^(?:[(（[【].*[)）\]】]|\*[^*].*\*|_[^_].*_)$/;
const MAX_BARE_ANSWER_LENGTH = 5;
const RULE_LISTS = new Set<Field | undefined>([
  'forbidden_actions',
  'runtime_acceptance_rule',
  'forbidden_role_changes',
  'no_simulation_requirement',
  'role_integrity_requirement',
]);
const MATERIAL_FIELDS = new Set<Field | undefined>([
  'embedded_inputs',
  'current_task',
  'task_input',
]);
const ABOUT_EARLIER = new Set<Field | undefined>(['blocked_reason', 'supersedes']);

/** A value such as `returned`, a path or `否` admits nothing beyond what its field states. */
function isBareValue({ label, entry, entries }: Passage): boolean {
  const field = fieldOf(label);
  if (!field || entries.length > 1) return false;
  return (
    ONE_WORD.test(entry.value) ||
    (FIELDS[field].unofficial === true && entry.value.length <= MAX_BARE_ANSWER_LENGTH)
  );
}

/** Tells whether a sentence, in its place in the file, can be about this run at all. */
function maySpeakOfRun(words: string, { field, scope, wording }: Passage): boolean {
  if (scope.isReply && scope.isEdge && BANNER.test(wording)) return true;
  if (scope.isReply || field === 'embedded_inputs') return SELF_REFERENCE.test(words);
  if (RULE_LISTS.has(field) || RULE_LISTS.has(scope.within))
    return NARRATIVE.test(words) && !REJECTION.test(words);
  return true;
}

/**
 * A reply often calls its material simulated, so in a reply the clause that says "simulated" must
 * be about the reply itself.
 */
const admitsSimulation = (words: string, passage: Passage): boolean =>
  findAdmitted(SIMULATED, words).some(
    (match) => !passage.scope.isReply || maySpeakOfRun(clauseOf(words, match), passage),
  );

function voiceOf({ kind, file }: ReadRecord, { field, scope }: Passage): Voice {
  const isOperatorsFile = kind === 'packet' || kind === 'notes' || scope.isOperatorNote === true;
  return {
    isOperators: isOperatorsFile && !MATERIAL_FIELDS.has(field),
    isParticipants: kind === 'output' && !isOperatorsFile,
    maySign: kind === 'packet' || kind === 'other',
    setsTask:
      MATERIAL_FIELDS.has(field) || (kind === 'other' && roleOfFile(basename(file)) === 'prompt'),
  };
}

/** Recognises a simulation under a label that names no field, as in `Run type: role-played`. */
function hasSimulationAsValue({ label, entry, scope }: Passage): boolean {
  if (label?.fields.length !== 0 || scope.isReply || entry.level > 0) return false;
  return (
    SIMULATION_VALUE.test(splitRemark(plain(entry.value))[0]) && !TOPIC_LABEL.test(label.words)
  );
}

/** Splits a sentence into the words about a discarded attempt and those about this one. */
function partsOf(sentence: Sentence, { scope, field, sentences }: Passage): [Subject, string][] {
  const { words } = sentence;
  if (scope.isElsewhere || ABOUT_EARLIER.has(field)) return [['earlier', words]];
  const cue = SET_ASIDE.findAll(words).findLast((match) => isAsserted(words, match));
  if (!cue) return [['run', words]];
  const turn = TURN_TO_PRESENT.find(words, endOfMatch(cue));
  const next = sentences[sentences.indexOf(sentence) + 1];
  if (!turn || findAsserted(SET_ASIDE, next?.words ?? '')) return [['earlier', words]];
  return [
    ['earlier', words.slice(0, turn.index)],
    ['run', words.slice(turn.index)],
  ];
}

function readPassage(record: ReadRecord, passage: Passage): void {
  const { scope, label, entry, sentences } = passage;
  if (sentences[0] && hasSimulationAsValue(passage))
    addStatement(record, 'simulation_only', setReading('true'), sentences[0], scope);
  const voice = voiceOf(record, passage);
  // A pair that gives the simulation flag has already been read as a field.
  const isFlag =
    label?.fields.includes('simulation_only') === true &&
    !isAboutOtherSimulation(label, entry.value);

  for (const sentence of sentences) {
    if (!scope.isClosing && !maySpeakOfRun(sentence.words, passage)) continue;
    const parts = partsOf(sentence, passage);
    for (const [subject, words] of parts) {
      if (namesOperatorAsAuthor(words, voice))
        addStatement(record, 'result_author', { ...BY_OPERATOR, subject }, sentence, scope);
      if (!isFlag && admitsSimulation(words, passage))
        addStatement(
          record,
          'simulation_only',
          { ...setReading('true'), subject },
          sentence,
          scope,
        );
    }
    if (!scope.isElsewhere && reusesEarlierResult(sentence.words, voice))
      addStatement(record, 'result_author', BY_OPERATOR, sentence, scope);
    const mayTellOfLaunch =
      !scope.isReply || (scope.isClosing === true && NEVER_LAUNCHED.test(sentence.words));
    if (passage.isOwn && mayTellOfLaunch && parts[0]?.[0] === 'run')
      readFailure(record, passage, sentence);
  }
}

/** Adds to a record whatever its passages admit. */
export function readAdmissions(record: ReadRecord): void {
  for (const passage of record.passages) {
    if (!passage.scope.isHedged && !isBareValue(passage) && MAY_ADMIT.test(passage.wording))
      readPassage(record, passage);
  }
}
