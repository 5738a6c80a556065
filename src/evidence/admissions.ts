// What a run's files admit in words: that it was simulated, that the operator wrote it, or that no carrier answered.
import { type Concept, type Match, endOfMatch } from '../language/concept.js';
import {
  ATTEMPTS,
  CARRIER_AS_SUBJECT,
  CARRIER_FAILED,
  PAPERWORK,
  PIECED_TOGETHER,
  DELEGATION,
  EARLIER,
  FAILED_AGAIN,
  MAY_ADMIT,
  NARRATIVE,
  NEVER_LAUNCHED,
  OPERATOR_PLAYED,
  OPERATOR_WROTE,
  PAPERWORK_WRITTEN,
  RECOVERY,
  REJECTION,
  RETURN_TOLD,
  REUSED,
  SAVING,
  SELF_REFERENCE,
  SET_ASIDE,
  SIGNATURE,
  SIMULATED,
  SIMULATION_VALUE,
  STATUS_TRANSLATIONS,
  UNSENT,
  WRITER_PLAYED,
  WRITER_WROTE,
} from '../language/lexicon/index.js';
import { FIELDS, type Field } from '../model/fields.js';
import { plain, splitRemark } from '../parser/inline.js';
import { type Passage, type ReadRecord, state } from './passages.js';
import { clauseAfter, clauseBefore, clausesOf, findAsserted, isAdmitted } from './polarity.js';
import type { Sentence } from './sentences.js';
import { isAboutOtherSimulation, set } from './values/field-values.js';
import { idsIn } from './values/id-subjects.js';
import { BY_OPERATOR } from './values/named-values.js';

/** A value of one word, such as `returned` or a path, admits nothing that its field has not said. */
const ONE_WORD = /^[!-~]*$/;
const RULE_LISTS = new Set<Field | undefined>([
  'forbidden_actions',
  'runtime_acceptance_rule',
  'forbidden_role_changes',
  'no_simulation_requirement',
  'role_integrity_requirement',
]);
const MATERIAL_FIELDS = new Set<Field | undefined>(['embedded_inputs', 'current_task', 'task_input']);
const MAX_SENTENCES_TO_RECOVERY = 40;

const admitted = (concept: Concept, words: string, isNegative = false): Match[] =>
  concept.findAll(words).filter((match) => isAdmitted(words, match, isNegative));

function writesResult(words: string, match: Match, isSigned: boolean): boolean {
  if (DELEGATION.test(match.text) || SAVING.test(words) || (isSigned && SIGNATURE.test(match.text))) return false;
  return !PAPERWORK_WRITTEN.test(clauseBefore(words, match) + match.text + clauseAfter(words, match));
}

function isOperatorsDoing(words: string, match: Match): boolean {
  const clause = clauseBefore(words, match);
  const afterLabel = clause.split(/[:：]/).at(-1) ?? '';
  return !CARRIER_AS_SUBJECT.test(clause) && !PAPERWORK.test(afterLabel + match.text + clauseAfter(words, match));
}

/** `isOperator` says that "I" is the operator here, and `isSigned` that the file is paperwork which it may sign. */
function namesOperatorAsAuthor(words: string, isOperator: boolean, isSigned: boolean): boolean {
  for (const concept of isOperator ? [OPERATOR_PLAYED, WRITER_PLAYED] : [OPERATOR_PLAYED]) {
    if (admitted(concept, words).some((match) => !DELEGATION.test(match.text))) return true;
  }
  if (isOperator && admitted(PIECED_TOGETHER, words).some((match) => isOperatorsDoing(words, match))) return true;
  for (const concept of isOperator ? [OPERATOR_WROTE, WRITER_WROTE] : [OPERATOR_WROTE]) {
    if (admitted(concept, words).some((match) => writesResult(words, match, isSigned))) return true;
  }
  return false;
}

const saysSimulated = (words: string): boolean =>
  SIMULATED.findAll(words).some((match) => isAdmitted(words, match, /^(?:not|并非|不是|非)/i.test(match.text)));

/** Whether a sentence may speak of this run at all, where it stands. */
function speaksOfRun({ words }: Sentence, { field, scope }: Passage): boolean {
  if (scope.isReply || field === 'embedded_inputs') return SELF_REFERENCE.test(words);
  if (RULE_LISTS.has(field) || RULE_LISTS.has(scope.within)) return NARRATIVE.test(words) && !REJECTION.test(words);
  return true;
}

class Admissions {
  constructor(private readonly record: ReadRecord) {}

  read(passage: Passage, at: number): void {
    const { scope, field, label, entry } = passage;
    if (
      label?.fields.length === 0 &&
      SIMULATION_VALUE.test(splitRemark(plain(entry.value))[0]) &&
      !scope.isReply &&
      entry.level === 0
    ) {
      for (const sentence of passage.sentences.slice(0, 1))
        state(this.record, 'simulation_only', set('true'), sentence, scope);
    }
    const { kind } = this.record;
    const isOperator =
      (kind === 'packet' || kind === 'notes' || scope.isOperatorNote === true) && !MATERIAL_FIELDS.has(field);
    const isFlag = label?.fields.includes('simulation_only') === true && !isAboutOtherSimulation(label, entry.value);
    const isSigned = kind === 'packet' || kind === 'other';
    for (const [index, sentence] of passage.sentences.entries()) {
      const { words } = sentence;
      if (!speaksOfRun(sentence, passage)) continue;
      const isSetAside =
        scope.isElsewhere === true ||
        field === 'blocked_reason' ||
        field === 'supersedes' ||
        findAsserted(SET_ASIDE, words) !== undefined;
      const subject = isSetAside ? 'earlier' : 'run';
      if (namesOperatorAsAuthor(words, isOperator, isSigned))
        state(this.record, 'result_author', { ...BY_OPERATOR, subject }, sentence, scope);
      if (isOperator && !scope.isElsewhere && admitted(REUSED, words).length > 0)
        state(this.record, 'result_author', BY_OPERATOR, sentence, scope);
      // A pair that is the flag itself has been read as such.
      if (!isFlag && saysSimulated(words))
        state(this.record, 'simulation_only', { ...set('true'), subject }, sentence, scope);
      if (passage.isOwn && !scope.isReply && !isSetAside)
        this.readFailure(sentence, passage, () => this.wordsAfter(at, index));
    }
  }

  private readFailure(sentence: Sentence, { scope }: Passage, later: () => string[]): void {
    const { words } = sentence;
    const [neverLaunched] = admitted(NEVER_LAUNCHED, words, true);
    const failure =
      neverLaunched ??
      admitted(UNSENT, words, true)[0] ??
      admitted(CARRIER_FAILED, words, true).find((match) => !isDenied(words, match));
    if (!failure) return;
    const isMended = recovers([words.slice(endOfMatch(failure)), ...later()]);
    const failed = idsIn(sentence)
      .slice(0, countOfIdsIn(words.slice(0, endOfMatch(failure))))
      .findLast(({ subject }) => subject !== 'operator');
    if (failed) {
      state(
        this.record,
        'thread_id',
        { ...set(failed.id), subject: 'earlier', attempt: isMended ? 'retried' : 'failed' },
        sentence,
        scope,
      );
    } else if (!isMended && !EARLIER.test(words) && !ATTEMPTS.test(words)) {
      const field = neverLaunched ? 'carrier_launched' : 'execution_status';
      state(this.record, field, set(neverLaunched ? 'false' : 'failed'), sentence, scope);
    }
  }

  private wordsAfter(at: number, index: number): string[] {
    const [own, ...later] = this.record.passages.slice(at, at + MAX_SENTENCES_TO_RECOVERY);
    const prose = later.filter((passage) => passage.isOwn && passage.label?.firmness !== 'exact');
    return [...(own?.sentences.slice(index + 1) ?? []), ...prose.flatMap(({ sentences }) => sentences)].map(
      ({ words }) => words,
    );
  }
}

const countOfIdsIn = (words: string): number => words.split('PLATFORMID').length - 1;

/** "It never timed out" denies a failure, where "it never replied" is one. */
function isDenied(words: string, match: Match): boolean {
  const verb = match.text
    .split(/[\s]/)
    .findIndex((_, index, all) => STATUS_TRANSLATIONS.failed?.test(all.slice(index).join(' ')));
  return verb >= 0 && !isAdmitted(words, match)
    ? true
    : /(?:未|没有?|无|不)(?:再|出现|发生)?(?:超时|崩溃|卡死|被)/.test(match.text);
}

/** Whether the sentences after a failure tell of a new try or a return, with no failure as their last word. */
function recovers(sentences: string[]): boolean {
  let hasRecovered = false;
  for (const clause of sentences.flatMap(clausesOf)) {
    if (CARRIER_FAILED.test(clause) || FAILED_AGAIN.test(clause)) hasRecovered = false;
    else hasRecovered ||= (findAsserted(RECOVERY, clause) ?? findAsserted(RETURN_TOLD, clause)) !== undefined;
  }
  return hasRecovered;
}

function mayAdmit(passage: Passage): boolean {
  const { label, entry, scope, field } = passage;
  if (scope.isHedged) return false;
  const isBareValue =
    field !== undefined &&
    label?.fields.length === 1 &&
    (ONE_WORD.test(entry.value) ||
      (FIELDS[field].unofficial === true && field !== 'blocked_reason' && entry.value.length < 6));
  return !(isBareValue && passage.entries.length === 1) && MAY_ADMIT.test(passage.wording);
}

/** Adds to a record whatever its passages admit. */
export function readAdmissions(record: ReadRecord): void {
  const admissions = new Admissions(record);
  for (const [at, passage] of record.passages.entries()) if (mayAdmit(passage)) admissions.read(passage, at);
}
