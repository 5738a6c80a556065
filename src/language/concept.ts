// This is the one matcher of the lexicon. A concept lists its phrases, separated by commas or line
// ends, in this notation:
//
//   (a|b)      matches either a or b.
//   x?         makes x optional.
//   simulat*   allows any ending.
//   #          matches a number.
//   …          allows a few more words of the same clause.
//   ${OTHER}   matches any phrase of another concept, in either language.
//
// A space in an English phrase also matches a hyphen or an underscore, and English phrases match
// whole words only. A space in a Chinese phrase is optional. Square brackets, `^`, `$` and
// lookarounds work as in regular expressions.
import { withTraditionalForms } from './traditional.js';

/** A phrase must be the whole text, its opening, or any words in it. */
export type Extent = 'whole' | 'opening' | 'word';

/** An array counts as its items on separate lines. It lets `+` split a phrase that is too long. */
type Phrases = string | string[];

export interface Definition {
  en: Phrases;
  zh: Phrases;
  /** The lexicon's test checks that every text in `is` matches, and that none in `isNot` does. */
  is: string[];
  isNot: string[];
  /**
   * Every match also holds this smaller concept. It is tried first, since a large pattern is slow
   * to compile and to run.
   */
  needs?: Concept;
}

export interface Match {
  index: number;
  text: string;
}

const WORD_START = '(?<![a-z0-9])';
const WORD_END = '(?![a-z0-9])';
const IN_CLAUSE = '[^,;!?，。；！？]';
const ENGLISH_GAP = `${IN_CLAUSE}{0,60}?`;
const CHINESE_GAP = `${IN_CLAUSE}{0,20}?`;
const PHRASE_SEPARATOR = /,?\n\s*|, /;
const NOTATION = / ?… ?| \?|\(\?<?[!=]|\[[^\]]*\]\*?|\{\d+\}|[ (*#.']/g;

const SHARED_NOTATION: Record<string, string> = {
  '(': '(?:',
  '#': '\\d+',
  '.': '\\.',
  "'": "['’]",
  '*': '[a-z]*',
};
const NOTATIONS: Record<'en' | 'zh', Record<string, string>> = {
  en: {
    ...SHARED_NOTATION,
    ' ': '[\\s_-]+',
    ' ?': '[\\s_-]*',
    ' … ': WORD_END + ENGLISH_GAP + WORD_START,
    '… ': ENGLISH_GAP + WORD_START,
    ' …': WORD_END + ENGLISH_GAP,
    '…': ENGLISH_GAP,
  },
  zh: { ...SHARED_NOTATION, ' ': '\\s*', '…': CHINESE_GAP },
};

/** Holds every concept, in the order of definition. */
export const CONCEPTS: Concept[] = [];

function sourceOf(phrases: Phrases, language: 'en' | 'zh'): string {
  const list = typeof phrases === 'string' ? phrases : phrases.join('\n');
  const sources: string[] = [];
  for (const phrase of withTraditionalForms(list.trim().toLowerCase()).split(PHRASE_SEPARATOR)) {
    sources.push(
      phrase.replace(NOTATION, (mark) => NOTATIONS[language][mark] ?? referenceIn(mark) ?? mark),
    );
  }
  return `(?:${sources.join('|')})`;
}

/** Returns the pattern of the concept that a mark such as `{12}` refers to. */
function referenceIn(mark: string): string | undefined {
  return mark.startsWith('{') ? CONCEPTS[Number(mark.slice(1, -1))]?.source : undefined;
}

const CAPITAL = /[A-Z]/;
let last = { text: '', lowerCased: '' };

/**
 * V8 takes several times as long to compile a pattern that ignores case, so the text is lowered
 * instead. The last result is kept, since many concepts are tried on one text.
 */
function lowerCased(text: string): string {
  if (text === last.text) return last.lowerCased;
  // The dotted capital I is the one letter that grows when lowered, which would shift every offset.
  last = { text, lowerCased: CAPITAL.test(text) ? text.replaceAll('İ', 'i').toLowerCase() : text };
  return last.lowerCased;
}

/** A concept is one idea, with the ways in which people write it in English and Chinese. */
export class Concept {
  private readonly number = CONCEPTS.push(this) - 1;
  private knownSource?: string;
  private knownPattern?: RegExp;

  constructor(
    readonly extent: Extent,
    readonly definition: Definition,
  ) {}

  get source(): string {
    if (this.knownSource) return this.knownSource;
    const { en, zh } = this.definition;
    const languages = [];
    if (en) languages.push(WORD_START + sourceOf(en, 'en') + WORD_END);
    if (zh) languages.push(sourceOf(zh, 'zh'));
    return (this.knownSource = `(?:${languages.join('|')})`);
  }

  /** The pattern is compiled at first use, because a tidy tree needs few of the concepts. */
  private get pattern(): RegExp {
    const start = this.extent === 'word' ? '' : '^';
    const end = this.extent === 'whole' ? '$' : '';
    return (this.knownPattern ??= new RegExp(start + this.source + end, 'g'));
  }

  test(text: string): boolean {
    if (this.definition.needs?.test(text) === false) return false;
    this.pattern.lastIndex = 0;
    return this.pattern.test(lowerCased(text));
  }

  /** Returns the first match at or after an offset. */
  find(text: string, from = 0): Match | undefined {
    if (this.definition.needs?.test(text) === false) return undefined;
    this.pattern.lastIndex = from;
    const match = this.pattern.exec(lowerCased(text));
    return match
      ? { index: match.index, text: text.slice(match.index, match.index + match[0].length) }
      : undefined;
  }

  findAll(text: string): Match[] {
    const matches: Match[] = [];
    let match = this.find(text);
    while (match) {
      matches.push(match);
      // An empty match would be found again, so the search moves on by at least one character.
      match = this.find(text, match.index + Math.max(1, match.text.length));
    }
    return matches;
  }

  replaceAll(text: string, replacement: string): string {
    let result = text;
    for (const match of this.findAll(text).reverse())
      result = result.slice(0, match.index) + replacement + result.slice(endOfMatch(match));
    return result;
  }

  /** Returns the mark that `${THIS_CONCEPT}` leaves in another concept's phrase. */
  toString(): string {
    return `{${this.number}}`;
  }
}

export const endOfMatch = ({ index, text }: Match): number => index + text.length;

export const concept = (extent: Extent, definition: Definition): Concept =>
  new Concept(extent, definition);
