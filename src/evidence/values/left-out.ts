// Tells the words that name a source from those that only say what was left out.
import { memoized } from '../../common/memoized.js';
import { ENDS_WITH_COLON, PATH_SEPARATOR } from '../../common/patterns.js';
import { type Match, endOfMatch } from '../../language/concept.js';
import {
  AS_CONTEXT,
  CLOSING_NEGATION,
  IN_PLACE_OF,
  LEFT_OUT,
  REPORTING,
  TAKEN_LABEL,
  USED_ANYWAY,
} from '../../language/lexicon/index.js';
import { BOOLEANS } from '../../model/vocabulary.js';
import type { Entry } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import { fieldOf, labelOf, wordsOfLabel } from '../text/labels.js';
import { wordIn } from './words.js';

const PART = /[^,，、;；。(（)）|]*(?:[,，、;；。(（)）|]|$)/g;
const CLAUSE_END = /[;；。]$|\.\s*$/;
const SENTENCE_BREAK = /(?<=\.\s)/;
const PATH_LIKE = /[\w.-]*[/\\][^\s,，;；]*/g;
const MAY_BE_NAME = /\d|[/\\]|^[!-~]+$/;
const NAMES_SOMETHING = /\d|[/\\]|\.md\b/;
const ENDS_WITH_BRACKET = /[)）]$/;
/**
 * A remark leaves a source out only if it says so at once: "(not used)" does, but "(its annex is
 * not used)" does not.
 */
const SHORT_LEAD =
  /^[^a-z\u4e00-\u9fff]*(?:[a-z]+\s+){0,2}$|^[^a-z\u4e00-\u9fff]*[\u4e00-\u9fff]{0,4}$/i;

/** A longer line is data, and leaves nothing out. */
const MAX_READ_LENGTH = 2000;

const blank = (text: string): string => ' '.repeat(text.length);

/** Finds the phrase that leaves something out, such as "not used". Words in a path do not count. */
const cueIn = (part: string): Match | undefined =>
  part.length > MAX_READ_LENGTH ? undefined : cueInShort(part);

const cueInShort = memoized((part: string): Match | undefined => {
  const words = part.replace(PATH_LIKE, (path) => '0'.repeat(path.length));
  const cue = IN_PLACE_OF.find(words) ?? LEFT_OUT.find(words) ?? AS_CONTEXT.find(words);
  // In "r1 says that the draft omits a source", r1 is being used.
  return cue && !REPORTING.test(words.slice(0, cue.index)) ? cue : undefined;
});

export const namesSource = (text: string): boolean => NAMES_SOMETHING.test(text);

export function saysLeftOut(text: string): boolean {
  const cue = cueIn(text);
  return (
    cue !== undefined && SHORT_LEAD.test(text.slice(0, cue.index)) && !IN_PLACE_OF.test(cue.text)
  );
}

/** Returns the text with spaces in place of whatever it plainly leaves out or gives as context. */
export function withoutLeftOut(text: string): string {
  if (!cueIn(text) || USED_ANYWAY.test(text)) return text;
  const parts = text.split(SENTENCE_BREAK).flatMap((sentence) => sentence.match(PART) ?? []);
  let lastNamed: number | undefined;
  let listIsLeftOut = false;
  for (const [at, part] of [...parts.entries()]) {
    const cue = cueIn(part);
    const namesSomething = NAMES_SOMETHING.test(part);
    if (cue && !namesSomething) {
      // A remark such as "(not used)" leaves out the last thing that was named.
      if (lastNamed !== undefined && saysLeftOut(part))
        parts[lastNamed] = blank(parts[lastNamed] ?? '');
    } else if (cue) {
      const leavesOutWhatFollows = NAMES_SOMETHING.test(part.slice(endOfMatch(cue)));
      const kept = IN_PLACE_OF.test(cue.text) || CLOSING_NEGATION.test(cue.text) ? cue.index : 0;
      parts[at] = part.slice(0, kept) + blank(part.slice(kept));
      listIsLeftOut = leavesOutWhatFollows && !NAMES_SOMETHING.test(part.slice(0, cue.index));
    } else if (listIsLeftOut) parts[at] = blank(part);

    if (namesSomething) lastNamed = at;
    if (CLAUSE_END.test(part) || (listIsLeftOut && cue && ENDS_WITH_BRACKET.test(part)))
      listIsLeftOut = false;
  }
  return parts.join('');
}

/** Tells whether a cell or key, such as `included: no` or `note: not used`, leaves its row out. */
function leavesRowOut({ label, value, children }: Entry): boolean {
  if (label === undefined || children.length > 0) return false;
  // The flag is an admission, so it must not make its own group pass for another run.
  if (fieldOf(labelOf(label)) === 'simulation_only') return false;
  const answer = wordIn(BOOLEANS, plain(value));
  if (TAKEN_LABEL.test(wordsOfLabel(label))) return answer === 'false' || saysLeftOut(value);
  if (answer !== undefined) return answer === 'true' && saysLeftOut(label);
  return saysLeftOut(value) && !PATH_SEPARATOR.test(value);
}

/** Tells whether a heading, row or group says that what it holds was not taken as a source. */
export function isLeftOutGroup(entry: Entry): boolean {
  const { form, label, value, text, children } = entry;
  if (children.length === 0) return false;
  if (form !== 'row' && value === '' && saysLeftOut(wordsOfLabel(label ?? ''))) return true;
  if (form === 'line' && label === undefined && ENDS_WITH_COLON.test(text))
    return saysLeftOut(text);
  const describesOne = form === 'row' || (form === 'data' && label === undefined) || value !== '';
  return (
    describesOne &&
    [entry, ...children].some((each) => MAY_BE_NAME.test(each.value)) &&
    children.some(leavesRowOut)
  );
}
