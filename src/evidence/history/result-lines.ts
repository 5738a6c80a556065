// This sorts a result's lines into what must never change and the metadata that may be mended.
import { placeAt } from '../../common/places.js';
import { splitLines, withoutSpace } from '../../common/text.js';
import { RESULT_TITLE, VERDICT, VERDICT_LABEL } from '../../language/lexicon/index.js';
import { FIELDS } from '../../model/fields.js';
import type { ResultLines, ResultLine } from '../../model/history.js';
import type { OutputRecord, RunRecord } from '../../model/record.js';
import { MAX_WRAPPED_LINES } from '../../queries/alterations.js';
import { sectionOf, wordsOfLabel } from '../text/labels.js';

interface NumberedLine {
  text: string;
  number: number;
}

/** These open a quotation, a list's item, a heading or a table's row. */
const LINE_MARKS = /^(?:\s*(?:>|[-*+]\s|#+\s))*\s*\|?|\|\s*$/g;
const ITEM_BRACKET = /^(\s*\d+)\)(?=\s)/;
const ESCAPE = /\\(?=[!-/:-@[-`{-~])/g;
const RULE_OF_TABLE = /^(?=.*\|)(?=.*-)[-|:\s]+$/;
const HEADING = /^\s*#+\s/;
const PAIR = /\S\s*[:：=|]\s*[^\s|*]/;
const OPENS_BLOCK = /^\s*(?:[-*+]\s|\d+[.)]\s|\|)/;
const SENTENCE_END = /[.。!！?？]["”*)）]*$/;
const AFTER_LABEL = /(?<=[^\s|]\s?)[:：=|]/;
const TABLE_RULE = /^[|:\s]*--[-|:\s]*\|[-|:\s]*$/;
/** A rule, a fence or a comment for ccpelint says nothing, and comes and goes with the fields. */
const NO_CONTENT = /^[-|:=`~\s]*(?:ya?ml|json)?$|^\s*<!--\s*ccpelint-.*-->\s*$/;

const numbered = (text: string): NumberedLine[] =>
  splitLines(text).map((line, index) => ({ text: line, number: index + 1 }));

/** Returns a line without what a Markdown formatter may change, such as spacing and bullets. */
export function bare(text: string): string {
  if (RULE_OF_TABLE.test(text)) return '';
  const words = text.replace(LINE_MARKS, '').replace(ITEM_BRACKET, '$1.').replace(ESCAPE, '');
  return withoutSpace(words).replaceAll('_', '*');
}

export function isWrapperTitle(text: string): boolean {
  if (!HEADING.test(text)) return false;
  const label = text.replace(HEADING, '');
  return sectionOf(label) !== undefined || RESULT_TITLE.test(wordsOfLabel(label));
}

/** A heading may be added over fields, but one that is there may hold a judgment. */
const ownTitlesAmong = (lines: string[]): string[] =>
  lines.filter((line) => HEADING.test(line) && !isWrapperTitle(line)).map(bare);

function isJudgment(line: string): boolean {
  if (HEADING.test(line) && VERDICT.test(line)) return true;
  return PAIR.test(line) && VERDICT_LABEL.test(line.split(AFTER_LABEL)[0] ?? '');
}

const judgmentsAmong = (lines: string[]): string[] => lines.filter(isJudgment).map(bare);

function resultLineOf(file: string, { text, number }: NumberedLine, opensPart = false): ResultLine {
  return { text: bare(text), place: placeAt(file, number, 1, text.length), opensPart };
}

/** Returns the numbers of the lines that give fields, and of those that tell of the work. */
function linesByUse({ statements }: RunRecord): { fields: Set<number>; work: Set<number> } {
  const [fields, work] = [new Set<number>(), new Set<number>()];
  for (const { field, basis, subject, place } of [...statements.values()].flat()) {
    const { kind } = FIELDS[field];
    if (kind === 'section' || kind === 'paths') work.add(place.line);
    else if (subject !== 'other' && (basis === 'label' || kind === 'id' || kind === 'time'))
      fields.add(place.line);
  }
  for (const line of work) fields.delete(line);
  return { fields, work };
}

function otherPairsAmong(lines: NumberedLine[], fields: Set<number>): string[] {
  const isPair = ({ text, number }: NumberedLine, index: number): boolean =>
    PAIR.test(text) &&
    !fields.has(number) &&
    !HEADING.test(text) &&
    !NO_CONTENT.test(text) &&
    !TABLE_RULE.test(lines[index + 1]?.text ?? '');
  return lines.filter(isPair).map(({ text }) => bare(text));
}

/** Returns the paragraphs that give no fact about the run, such as the reply's limits. */
function proseAmong(lines: NumberedLine[], { statements }: RunRecord): string[] {
  const stating = [...statements.values()]
    .flat()
    .filter(({ field, polarity }) => FIELDS[field].kind !== 'section' && polarity !== 'unasserted');
  const numbers = new Set(stating.map(({ place }) => place.line));
  const paragraphs: NumberedLine[][] = [];
  for (const line of lines) {
    const last = paragraphs.at(-1);
    const goesOn = last?.at(-1)?.number === line.number - 1 && !OPENS_BLOCK.test(line.text);
    if (HEADING.test(line.text) || NO_CONTENT.test(line.text)) continue;
    if (last && goesOn) last.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs
    .filter((paragraph) => paragraph.length <= MAX_WRAPPED_LINES)
    .filter((paragraph) => paragraph.every(({ number }) => !numbers.has(number)))
    .map((paragraph) => paragraph.map(({ text }) => bare(text)).join(''))
    .filter((text) => SENTENCE_END.test(text));
}

export function linesOfOutput(output: OutputRecord): ResultLines {
  const own = output.reply.lines.filter(({ text }) => !isWrapperTitle(text) && bare(text) !== '');
  const ownNumbers = new Set(own.map(({ number }) => number));
  const others = numbered(output.text).filter(
    ({ text, number }) => text.trim() && !ownNumbers.has(number),
  );
  const otherNumbers = others.map(({ number }) => number);
  const { fields } = linesByUse(output);
  const unread = others.filter(({ number }) => !fields.has(number)).map(({ text }) => text);

  let passed = 0;
  const lines = own.map((line) => {
    const before = passed;
    while ((otherNumbers[passed] ?? Infinity) < line.number) passed++;
    const result = resultLineOf(output.file, line, passed > before || line.role === 'heading');
    // In code, such as a diff, a sign at the start of a line is no bullet.
    return line.role === 'code' ? { ...result, text: withoutSpace(line.text) } : result;
  });
  return {
    lines,
    asides: [
      ...otherPairsAmong(others, fields),
      ...ownTitlesAmong(unread),
      ...proseAmong(others, output),
    ],
    judgments: judgmentsAmong(unread),
    metadata: others.map(({ text }) => bare(text)),
    isClosed: others.slice(passed).some(({ text }) => !NO_CONTENT.test(text)),
  };
}

function paragraphsOf(lines: NumberedLine[]): NumberedLine[][] {
  const paragraphs: NumberedLine[][] = [[]];
  for (const line of lines) {
    if (HEADING.test(line.text)) paragraphs.push([line], []);
    else if (line.text.trim() === '') paragraphs.push([]);
    else paragraphs.at(-1)?.push(line);
  }
  return paragraphs;
}

export function linesOfSkillRecord(record: RunRecord, text: string): ResultLines {
  const { fields, work } = linesByUse(record);
  const ofWork: NumberedLine[] = [];
  const amongFields: NumberedLine[] = [];
  const headings: string[] = [];
  const all = numbered(text);
  for (const paragraph of paragraphsOf(all)) {
    const holds = (numbers: Set<number>): boolean =>
      paragraph.some(({ number }) => numbers.has(number));
    const isMetadata = holds(fields) && !holds(work);
    for (const line of paragraph) {
      if (isMetadata) amongFields.push(line);
      else if (HEADING.test(line.text)) headings.push(line.text);
      else if (!fields.has(line.number) && !NO_CONTENT.test(line.text)) ofWork.push(line);
    }
  }
  const workLines = new Set(ofWork);
  return {
    lines: ofWork.map((line) => resultLineOf(record.file, line)),
    asides: [...otherPairsAmong(amongFields, fields), ...ownTitlesAmong(headings)],
    judgments: judgmentsAmong([
      ...amongFields.filter(({ number }) => !fields.has(number)).map(({ text }) => text),
      ...headings,
    ]),
    metadata: all.filter((line) => !workLines.has(line)).map((line) => bare(line.text)),
    isClosed: true,
  };
}

/** All of a report, a plan or a file like them is the participant's. */
export function linesOfDocument(file: string, text: string): ResultLines {
  const lines = numbered(text).filter((line) => !NO_CONTENT.test(line.text));
  return {
    lines: lines.map((line) => resultLineOf(file, line)),
    asides: [],
    judgments: [],
    metadata: [],
    isClosed: true,
  };
}
