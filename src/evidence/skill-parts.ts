// What a skill record shows of its steps and checks.
import { endOfMatch } from '../language/concept.js';
import {
  CHECK_FAILED,
  CHECK_MENDED,
  CHECK_TOLD,
  FOUND_IN_MATERIAL,
  HARMLESS_SKIP,
  INPUT_TOLD,
  NOT_DONE,
  STEP_TOLD,
  WHOLE_PROCEDURE,
} from '../language/lexicon/index.js';
import type { Field } from '../model/fields.js';
import { statementIn } from '../model/record.js';
import type { Shortfall } from '../model/statement.js';
import { type Passage, type ReadRecord, state } from './passages.js';
import { findAsserted, isAdmitted } from './polarity.js';
import type { Sentence } from './sentences.js';
import { plain } from '../parser/inline.js';
import { isPlaceholder } from './values/placeholders.js';
import { invalid, set } from './values/field-values.js';

const passagesUnder = (record: ReadRecord, field: Field): Passage[] =>
  record.passages
    .filter((passage) => passage.field === field || passage.scope.within === field)
    .filter(({ entry }) => !isPlaceholder(plain(entry.value)));

const sentencesUnder = (record: ReadRecord, field: Field): Sentence[] =>
  passagesUnder(record, field).flatMap(({ sentences }) => sentences);

const isLeftUndone = ({ words }: Sentence): boolean =>
  NOT_DONE.findAll(words).some((match) => isAdmitted(words, match, true)) && !HARMLESS_SKIP.test(words);

/** The first item of a part that was not done, where at least some share of its items were not. */
function firstUndone(items: Passage[], share: number): Sentence | undefined {
  const undone = items.filter(
    ({ entry, sentences: [first] }) =>
      first && (entry.isUnticked ? !HARMLESS_SKIP.test(first.words) : isLeftUndone(first)),
  );
  return undone.length >= share * items.length ? undone[0]?.sentences[0] : undefined;
}

function hasFailed({ words }: Sentence, later: Sentence[]): boolean {
  const failure = CHECK_FAILED.findAll(words).find((match) =>
    isAdmitted(words, match, /^(?:d|not|[未不没对])/i.test(match.text)),
  );
  if (!failure || FOUND_IN_MATERIAL.test(words) || HARMLESS_SKIP.test(words)) return false;
  const rest = [words.slice(endOfMatch(failure)), ...later.map((each) => each.words)].join(' ');
  return !CHECK_MENDED.test(rest.replace(/[,，;；.。]/g, ' '));
}

function readShortfalls(record: ReadRecord): void {
  const fallsShort = (field: Field, sentence: Sentence | undefined, shortfall: Shortfall): void => {
    if (sentence) state(record, field, { ...invalid(sentence.text), shortfall, basis: 'label' }, sentence);
  };
  const checks = sentencesUnder(record, 'validation_checks');
  const skipped = sentencesUnder(record, 'skipped_or_failed_steps');
  fallsShort(
    'procedure_steps_completed',
    firstUndone(passagesUnder(record, 'procedure_steps_completed'), 0.5),
    'not-done',
  );
  fallsShort('validation_checks', firstUndone(passagesUnder(record, 'validation_checks'), 1), 'not-done');
  fallsShort(
    'validation_checks',
    checks.find((check, index) => hasFailed(check, checks.slice(index + 1))),
    'failure',
  );

  const prose = record.passages
    .filter((passage) => passage.isOwn && !passage.field)
    .flatMap(({ sentences }) => sentences);
  const isWhole = ({ words }: Sentence): boolean => WHOLE_PROCEDURE.test(words) && !HARMLESS_SKIP.test(words);
  const given = [
    ...skipped.filter(isWhole),
    ...prose.filter((each) => isWhole(each) && (isLeftUndone(each) || hasFailed(each, []))),
  ];
  const admitted = given.find(
    (each) =>
      !CHECK_MENDED.test(each.words) &&
      (isLeftUndone(each) || hasFailed(each, []) || !/pass|通过|none|无/i.test(each.words)),
  );
  fallsShort('procedure_steps_completed', admitted, 'not-done');
}

/** In a skill record, a list that stands under no other part is its steps. */
const isListedStep = ({ entry }: Passage): boolean =>
  entry.marker === '1' || (entry.marker !== '' && entry.label === undefined);

/** Looks in a record's sentences for the parts that have no label. */
function readTold(record: ReadRecord): void {
  const tell = (field: Field, isTelling: (sentence: Sentence, passage: Passage) => boolean): void => {
    if (statementIn(record, field)) return;
    for (const passage of record.passages) {
      const isProse = passage.scope.subject === 'run' && !passage.scope.isHedged && passage.entry.value !== '';
      const sentence = isProse ? passage.sentences.find((each) => isTelling(each, passage)) : undefined;
      if (sentence) return void state(record, field, set(sentence.text), sentence);
    }
  };
  const isFree = ({ field }: Passage): boolean => field === undefined || field === 'output_summary';
  if (!statementIn(record, 'input_files') && !statementIn(record, 'files_read')) {
    tell(
      'task_input',
      ({ words }, { field }) => INPUT_TOLD.test(words) && field !== 'files_written' && field !== 'returned_output_path',
    );
  }
  tell(
    'procedure_steps_completed',
    ({ words }, passage) => isFree(passage) && (isListedStep(passage) || findAsserted(STEP_TOLD, words) !== undefined),
  );
  if (!record.statements.has('validation_checks')) {
    tell(
      'validation_checks',
      ({ words }, passage) =>
        (isFree(passage) || passage.field === 'procedure_steps_completed') &&
        findAsserted(CHECK_TOLD, words) !== undefined,
    );
  }
}

export function readSkillParts(record: ReadRecord): void {
  readTold(record);
  readShortfalls(record);
}
