// Reads what a skill record shows of its steps and checks.
import { endOfMatch } from '../../language/concept.js';
import {
  ALL_WELL,
  CHECK_FAILED,
  CHECK_MENDED,
  CHECK_TOLD,
  FOUND,
  HARMLESS_SKIP,
  INPUT_TOLD,
  IN_MATERIAL,
  NOT_DONE,
  OWN_VALIDATION,
  STEP_TOLD,
  VALIDATION_PASSED,
  WHOLE_PROCEDURE,
} from '../../language/lexicon/index.js';
import type { Field } from '../../model/fields.js';
import type { Shortfall } from '../../model/statement.js';
import { plain } from '../../parser/inline.js';
import { statementIn } from '../../queries/statements.js';
import { type Passage, type ReadRecord, addStatement } from '../text/passages.js';
import { findAdmitted, findAsserted, findStated } from '../text/polarity.js';
import type { Sentence } from '../text/sentences.js';
import { invalid, setReading } from '../values/field-values.js';
import { isPlaceholder } from '../values/placeholders.js';

const MAX_CHECKS_TO_RECOVERY = 20;
/** The steps fall short if half of them were not done, and the checks only if all were not. */
const MIN_SHARE_OF_UNDONE_STEPS = 0.5;
const MIN_SHARE_OF_UNDONE_CHECKS = 1;
const PUNCTUATION = /[,，;；.。]/g;

const passagesUnder = (record: ReadRecord, field: Field): Passage[] =>
  record.passages
    .filter((passage) => passage.field === field || passage.scope.within === field)
    .filter(({ entry }) => !isPlaceholder(plain(entry.value)));

const sentencesUnder = (record: ReadRecord, field: Field): Sentence[] =>
  passagesUnder(record, field).flatMap(({ sentences }) => sentences);

const isLeftUndone = ({ words }: Sentence): boolean =>
  findStated(NOT_DONE, words).length > 0 && !HARMLESS_SKIP.test(words);

function isUndoneItem({ entry, sentences: [first] }: Passage): boolean {
  if (!first) return false;
  return entry.isUnticked ? !HARMLESS_SKIP.test(first.words) : isLeftUndone(first);
}

/** Returns the first item that was not done, if at least `share` of the items were not. */
function firstUndone(items: Passage[], share: number): Sentence | undefined {
  const undone = items.filter(isUndoneItem);
  return undone.length >= share * items.length ? undone[0]?.sentences[0] : undefined;
}

function hasFailed({ words }: Sentence, later: Sentence[]): boolean {
  const [failure] = findAdmitted(CHECK_FAILED, words);
  if (!failure || IN_MATERIAL.test(words) || HARMLESS_SKIP.test(words)) return false;
  if (FOUND.test(words) && !OWN_VALIDATION.test(words)) return false;
  const rest = [words.slice(endOfMatch(failure)), ...later.map((each) => each.words)].join(' ');
  return !CHECK_MENDED.test(rest.replace(PUNCTUATION, ' '));
}

/**
 * Finds a sentence, under the skipped steps or in prose, which says that the validation or all the
 * steps were left out.
 */
function wholeLeftOutIn(record: ReadRecord): Sentence | undefined {
  const isAboutWhole = ({ words }: Sentence): boolean =>
    WHOLE_PROCEDURE.test(words) && !HARMLESS_SKIP.test(words) && !CHECK_MENDED.test(words);
  const fallsShort = (sentence: Sentence): boolean =>
    isLeftUndone(sentence) || hasFailed(sentence, []);
  const skipped = sentencesUnder(record, 'skipped_or_failed_steps').filter(isAboutWhole);
  const prose = record.passages
    .filter(({ isOwn, field }) => isOwn && !field)
    .flatMap(({ sentences }) => sentences);
  return (
    skipped.find((each) => fallsShort(each) || !ALL_WELL.test(each.words)) ??
    prose.filter(isAboutWhole).find(fallsShort)
  );
}

function firstFailed(items: Passage[]): Sentence | undefined {
  const checks = items
    .filter(({ sentences }) => !VALIDATION_PASSED.test(sentences[0]?.words ?? ''))
    .flatMap(({ sentences }) => sentences);
  return checks.find((check, index) =>
    hasFailed(check, checks.slice(index + 1, index + MAX_CHECKS_TO_RECOVERY)),
  );
}

function readShortfalls(record: ReadRecord): void {
  const note = (field: Field, shortfall: Shortfall, sentence: Sentence | undefined): void => {
    if (sentence)
      addStatement(
        record,
        field,
        { ...invalid(sentence.text), shortfall, basis: 'label' },
        sentence,
      );
  };
  const steps = passagesUnder(record, 'procedure_steps_completed');
  const checks = passagesUnder(record, 'validation_checks');
  const undoneStep = firstUndone(steps, MIN_SHARE_OF_UNDONE_STEPS) ?? wholeLeftOutIn(record);
  note('procedure_steps_completed', 'not-done', undoneStep);
  note('validation_checks', 'not-done', firstUndone(checks, MIN_SHARE_OF_UNDONE_CHECKS));
  note('validation_checks', 'failure', firstFailed(checks));
}

/** In a skill record, a list that stands under no other part is its steps. */
const isListedStep = ({ entry }: Passage): boolean =>
  entry.marker === '1' || (entry.marker !== '' && entry.label === undefined);

const isUnlabelled = ({ field }: Passage): boolean =>
  field === undefined || field === 'output_summary';

function tellsOfInput({ words }: Sentence, { field }: Passage): boolean {
  return INPUT_TOLD.test(words) && field !== 'files_written' && field !== 'returned_output_path';
}

function tellsOfSteps({ words }: Sentence, passage: Passage): boolean {
  return (
    isUnlabelled(passage) && (isListedStep(passage) || findAsserted(STEP_TOLD, words) !== undefined)
  );
}

function tellsOfChecks({ words }: Sentence, passage: Passage): boolean {
  const mayTell = isUnlabelled(passage) || passage.field === 'procedure_steps_completed';
  return mayTell && findAsserted(CHECK_TOLD, words) !== undefined;
}

/** Looks in a record's sentences for a part that has no label. */
function readUnlabelledPart(
  record: ReadRecord,
  field: Field,
  tells: (sentence: Sentence, passage: Passage) => boolean,
): void {
  if (statementIn(record, field)) return;
  for (const passage of record.passages) {
    if (passage.scope.subject !== 'run' || passage.scope.isHedged || passage.entry.value === '')
      continue;
    const sentence = passage.sentences.find((each) => tells(each, passage));
    if (!sentence) continue;
    addStatement(record, field, setReading(sentence.text), sentence);
    return;
  }
}

/**
 * Tells whether a record admits that a step went wrong. "None failed" and a skipped optional step
 * do not count.
 */
export function admitsFailedStep(record: ReadRecord): boolean {
  return passagesUnder(record, 'skipped_or_failed_steps').some(
    ({ entry }) => !HARMLESS_SKIP.test(entry.value),
  );
}

export function readSkillParts(record: ReadRecord): void {
  if (!statementIn(record, 'input_files') && !statementIn(record, 'files_read'))
    readUnlabelledPart(record, 'task_input', tellsOfInput);
  readUnlabelledPart(record, 'procedure_steps_completed', tellsOfSteps);
  // Checks that were left blank under their own label are not looked for elsewhere.
  if (!record.statements.has('validation_checks'))
    readUnlabelledPart(record, 'validation_checks', tellsOfChecks);
  readShortfalls(record);
}
