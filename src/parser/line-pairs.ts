// This file cuts a line that holds several pairs, such as `mode: paste | status: returned`.
import { type Entry, type KnowsLabel, entryAt } from './entry.js';
import { rendered } from './markdown/remark.js';
import { BRACKETED_LABEL, MAX_LABEL_LENGTH, isLabelColon, splitPair } from './pairs.js';

/** A longer line is prose or data, and is not searched for further pairs. */
const MAX_CUT_LENGTH = 2000;
const MAX_UNKNOWN_LABEL_LENGTH = 30;
const MAX_SEPARATOR_LENGTH = ' | '.length;

const MAY_HOLD_SEVERAL = /[:：=＝【].*[:：=＝【]|[|｜;；。·,，、.\t\u3000].*[:：=＝【]/;
const MARKS = /[(（]|[)）]|[:：=＝]|【|[|｜;；。·•,，、\t\u3000]|\.\s|\s[/—–-]\s|\s{2,}/g;
const BARS = '|｜·•\t\u3000';
const LABEL_ENDS = ':：=＝';
const TRAILING_SEPARATORS = /(?:[\s|｜;；。·•,，、]|\s[/—–-]){1,12}$/;
const CLAUSE_BREAK = /[|｜;；。·•.\t\u3000]/;
const LAST_WORD = /\s(\S+\s*)$/;
const ONE_WORD = /^\s*[!-~]+\s*$/;
const PAIR_IN_BRACKETS = /^[(（][^()（）]*[:：=][^()（）]*[)）]$/;

/** Returns where each later pair of a line starts. Text in brackets is a remark and is not cut. */
function cutsIn(text: string, knows: KnowsLabel): number[] {
  const isKnown = (label: string): boolean =>
    label.length <= MAX_LABEL_LENGTH && knows(rendered(label));
  const cuts: number[] = [];
  let depth = 0;
  let clauseStart = 0;
  let valueStart = 0;
  let isBarred = false;
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    if (mark === '(' || mark === '（') depth++;
    else if (mark === ')' || mark === '）') depth = Math.max(0, depth - 1);
    else if (depth > 0) continue;
    else if (mark === '【') {
      if (index > 0 && isKnown(BRACKETED_LABEL.exec(text.slice(index))?.[1] ?? ''))
        cuts.push(index);
    } else if (!LABEL_ENDS.includes(mark)) {
      clauseStart = index + mark.length;
      isBarred = BARS.includes(mark);
    } else if (isLabelColon(text, index)) {
      const isFirstLabel = valueStart === 0 && (clauseStart === 0 || isKnown(text.slice(0, index)));
      const start = Math.max(clauseStart, valueStart);
      const clause = text.slice(start, index);
      const lastWord = LAST_WORD.exec(clause.slice(-MAX_LABEL_LENGTH))?.[1] ?? '';
      // In `a=1 b=2` nothing but a space separates the pairs.
      const followsValue =
        start === valueStart && lastWord !== '' && ONE_WORD.test(clause.slice(0, -lastWord.length));
      // Prose has no bars, and no equals signs, so there even an unknown label starts a pair.
      const isPlainlyPair =
        valueStart > 0 && (isBarred || mark === '=') && clause.length <= MAX_UNKNOWN_LABEL_LENGTH;
      if (!isFirstLabel && clauseStart > valueStart && (isPlainlyPair || isKnown(clause)))
        cuts.push(start);
      else if (!isFirstLabel && followsValue && (mark === '=' || isKnown(lastWord)))
        cuts.push(index - lastWord.length);
      valueStart = index + 1;
    }
  }
  return cuts;
}

function withoutEnclosingBrackets(entry: Entry): Entry {
  if (!PAIR_IN_BRACKETS.test(entry.text)) return entry;
  entry.text = entry.value = entry.text.slice(1, -1);
  entry.column++;
  return entry;
}

/** Returns an entry for each pair on a line, and one without a label for any words before them. */
export function pairsIn(line: Entry, knows: KnowsLabel): Entry[] {
  const { text, column } = withoutEnclosingBrackets(line);
  const cuts =
    text.length <= MAX_CUT_LENGTH && MAY_HOLD_SEVERAL.test(text) ? cutsIn(text, knows) : [];
  if (cuts.length === 0) return [splitPair(line, knows)];

  const pairs: Entry[] = [];
  for (const [index, start] of [0, ...cuts].entries()) {
    const piece = text.slice(start, cuts[index]);
    const trimmed = piece.trimStart();
    const pieceColumn = column + start + piece.length - trimmed.length;
    const content = trimmed.replace(TRAILING_SEPARATORS, '');
    if (!content) continue;
    const entry = entryAt(line.form, content, line.line, pieceColumn);
    entry.marker = line.marker;
    entry.indent = line.indent;
    entry.quoted = line.quoted;
    entry.isUnticked = line.isUnticked;
    entry.afterBlank = line.afterBlank && pairs.length === 0;
    entry.follows = pairs.at(-1);
    entry.continuesClause =
      start > 0 && !CLAUSE_BREAK.test(text.slice(Math.max(0, start - MAX_SEPARATOR_LENGTH), start));
    pairs.push(splitPair(entry, knows));
  }
  return pairs;
}
