import { anyOf } from '../common/patterns.js';
import type { ReplyLine } from '../model/record.js';

/**
 * Only this many characters of the carrier's texts that share no line with the document are
 * searched for re-wrapped passages.
 */
const SEARCH_BUDGET = 8_000_000;
const MAX_PREAMBLE_LINES = 3;
const MIN_OMITTED_LENGTH = 20;
/** Only this many earlier lines with the same text are remembered. */
const MAX_REPEATS = 50;
const MAX_LABEL_LENGTH = 60;

const PREAMBLE = anyOf(
  [
    /\b(?:saved|verbatim|unedited|unchanged|copied|pasted)\b/,
    /\b(?:operator|orchestrator|main.session|reply|returned by)\b/,
    /保存|原文|原样|回传|主会话/,
  ],
  'i',
);
const OPERATOR_LABEL = anyOf(
  [
    /output|metadata|return|reply|response|answer|turn|round|participant|content/,
    /输出|元数据|回传|回复|回答|轮|正文/,
  ],
  'i',
);
const INTEGRATION_LABEL = /main[- ]session integration|主会话(?:整合|整理)/i;
const LAYOUT = /^[\s>]*(?:[-+*•]|\d+[.)])?|[\s*_`\\#|]+/g;
const MORE_THAN_A_RULE = /[^-=|:\s]/;
const VALUE_AFTER_COLON = /[:：]\s*[^\s*_]/;
const ENDS_IN_COLON = /[:：]\W*$/;
const HEADING_OR_FIELD = /^#|^\W*[\w\\]+_[\w\\]+\W*[:：|]/;

/** Removes what a chat window or an editor may change in a line: spacing, markers and emphasis. */
const comparable = (line: string): string => line.replace(LAYOUT, '');

/**
 * A heading can carry a verdict too, so the operator may add only one that titles or arranges the
 * reply.
 */
function isOperatorsLabel({ role, text }: ReplyLine, isBeforeReply: boolean): boolean {
  const isLabel =
    role === 'heading' || (text.length < MAX_LABEL_LENGTH && ENDS_IN_COLON.test(text));
  const isTitle = isBeforeReply && !VALUE_AFTER_COLON.test(text);
  return isLabel && (isTitle || OPERATOR_LABEL.test(text));
}

/** Tracks which lines of a document came from a carrier. */
export class Authorship {
  /** This holds the lines that the transcript has not yet shown, by their text. */
  private readonly unseen = new Map<string, ReplyLine[]>();
  private readonly all: ReadonlySet<string>;
  private budget = SEARCH_BUDGET;
  private last?: { lines: string[]; isWhole: boolean };

  constructor(private readonly lines: readonly ReplyLine[]) {
    for (const line of lines) {
      const text = line.text.trim();
      if (line.role === 'open' || line.role === 'close' || !MORE_THAN_A_RULE.test(text)) continue;
      const repeats = this.unseen.get(text) ?? [];
      this.unseen.set(text, [...repeats.slice(0, MAX_REPEATS), line]);
    }
    this.all = new Set(this.unseen.keys());
  }

  /** The transcript was too large to search in full. */
  get gaveUp(): boolean {
    return this.budget < 0;
  }

  /** Takes a text that the carrier produced, and says whether any of the document is in it. */
  credit(text: string, isWhole: boolean): boolean {
    const lines = text.split('\n').map((line) => line.trim());
    let shared = 0;
    for (const line of lines) {
      if (this.all.has(line)) shared++;
      this.unseen.delete(line);
    }
    const before = this.unseen.size;
    if (before > 0 && shared === 0) this.budget -= text.length;
    if (before > 0 && (shared > 0 || !this.gaveUp)) this.creditReformatted(lines);
    const isSource = shared > 0 || this.unseen.size < before;
    if (shared > 1 || (isSource && (!isWhole || !this.last))) this.last = { lines, isWhole };
    return isSource;
  }

  /** Returns the lines that are neither the carrier's nor the operator's wrapping. */
  foreignLines(): ReplyLine[] {
    const unseen = new Set([...this.unseen.values()].flat());
    const firstOwn = this.lines.findIndex(
      (line) => this.all.has(line.text.trim()) && !this.unseen.has(line.text.trim()),
    );
    const foreign: ReplyLine[] = [];
    let isIntegration = false;
    for (const [index, line] of this.lines.entries()) {
      if (!unseen.has(line)) {
        isIntegration = false;
        continue;
      }
      isIntegration ||= firstOwn >= 0 && INTEGRATION_LABEL.test(line.text);
      const isBeforeReply = index < firstOwn;
      const isPreamble =
        isBeforeReply && firstOwn <= MAX_PREAMBLE_LINES && PREAMBLE.test(line.text);
      if (!isIntegration && !isPreamble && !isOperatorsLabel(line, isBeforeReply))
        foreign.push(line);
    }
    return foreign;
  }

  /**
   * Returns the line after which the saved file leaves out something from the middle of the
   * carrier's last whole text.
   */
  omissionIn(savedText: string): ReplyLine | undefined {
    if (!this.last?.isWhole) return undefined;
    const { lines } = this.last;
    const isKept = (line: string): boolean => this.all.has(line);
    const [first, last] = [lines.findIndex(isKept), lines.findLastIndex(isKept)];
    const absent = lines
      .slice(first, last)
      .filter(
        (line) =>
          !isKept(line) &&
          line.length >= MIN_OMITTED_LENGTH &&
          !HEADING_OR_FIELD.test(line) &&
          !savedText.includes(line),
      );
    const saved = absent.length > 0 ? savedText.split('\n').map(comparable).join('') : '';
    const omitted = absent.find((line) => !saved.includes(comparable(line)));
    const previous = omitted && lines.slice(0, lines.indexOf(omitted, first)).findLast(isKept);
    return previous ? this.lines.find((line) => line.text.trim() === previous) : undefined;
  }

  /**
   * Credits lines and paragraphs that differ from the carrier's only in formatting. Each must begin
   * and end where a line of the carrier's does.
   */
  private creditReformatted(lines: string[]): void {
    const parts = lines.map(comparable);
    const own = new Set(parts);
    for (const text of this.unseen.keys()) if (own.has(comparable(text))) this.unseen.delete(text);
    if (this.unseen.size === 0) return;

    const whole = parts.join('');
    const boundaries = new Set([0]);
    let offset = 0;
    for (const part of parts) boundaries.add((offset += part.length));
    let paragraph: ReplyLine[] = [];
    const settle = (): void => {
      const joined = paragraph.map((line) => comparable(line.text)).join('');
      const at = joined ? whole.indexOf(joined) : -1;
      if (boundaries.has(at) && boundaries.has(at + joined.length))
        for (const line of paragraph) this.unseen.delete(line.text.trim());
      paragraph = [];
    };
    for (const line of this.lines) {
      if (line.number - 1 !== paragraph.at(-1)?.number) settle();
      if (this.unseen.has(line.text.trim())) paragraph.push(line);
    }
    settle();
  }
}
