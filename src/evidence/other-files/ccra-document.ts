// This file reads a Local CCRA report or plan only for its shape. Its text is participant content.
import { placeAt } from '../../common/places.js';
import { squash } from '../../common/text.js';
import { endOfMatch } from '../../language/concept.js';
import { BEFORE_AFTER_EVIDENCE, FINAL_ACTION_TITLE } from '../../language/lexicon/index.js';
import type { Place } from '../../model/place.js';
import type { CcraDocument } from '../../model/record.js';
import {
  BEFORE_AFTER_SECTIONS,
  FINAL_ACTIONS,
  PLAN_SECTIONS,
  REPORT_SECTIONS,
} from '../../model/vocabulary.js';
import { type Line, contentOf, linesOf, placeOfLine } from '../../parser/markdown/lines.js';

const OPENING_LABEL = /^(?:\*\*[^*]{1,120}\*\*|\|[^|]{1,120}\||[^:：]{1,120}[:：]|[^.。]{1,60}$)/;
const REST_OF_TITLE = /^[^:：|.]*[:：|.]?/;
const LATIN_LETTER = /[A-Za-z]/;
const MAX_ACTION_LINES = 11;

/** Returns a line's heading, or the label that it opens with. */
function titleOf(line: Line, next: Line | undefined): string | undefined {
  if (line.role === 'heading' || next?.role === 'underline') return line.text;
  return line.role === 'text' ? OPENING_LABEL.exec(contentOf(line))?.[0] : undefined;
}

const comparable = (title: string): string =>
  squash(title)
    .replaceAll('behaviour', 'behavior')
    .replaceAll('judgement', 'judgment')
    .replace('beforeandafter', 'beforeafter');

/**
 * Returns the place where the last section on the final action recommends something other than the
 * protocol's five actions.
 */
function ownActionIn(
  file: string,
  lines: Line[],
  titles: (string | undefined)[],
): Place | undefined {
  const index = titles.findLastIndex((title) => FINAL_ACTION_TITLE.test(title ?? ''));
  const line = lines[index];
  const title = line && FINAL_ACTION_TITLE.find(line.text);
  if (!title) return undefined;
  const inline = line.text.slice(endOfMatch(title)).replace(REST_OF_TITLE, '');
  const next = lines.slice(index + 1, index + 1 + MAX_ACTION_LINES);
  const end = next.findIndex(({ role }) => role === 'heading');
  const under = next
    .slice(0, end < 0 ? undefined : end)
    .filter(({ role }) => role === 'text' || role === 'code');
  const body = LATIN_LETTER.test(inline) ? [] : under;
  const action = squash([inline, ...body.map(({ text }) => text)].join(''));
  if (FINAL_ACTIONS.some((each) => action.includes(squash(each)))) return undefined;
  return body[0] ? placeOfLine(file, body[0]) : placeAt(file, line.number, 1, line.text.length);
}

export function readCcraDocument(
  kind: 'report' | 'plan',
  file: string,
  text: string,
): CcraDocument {
  const lines = linesOf(text);
  const titles = lines.map((line, index) => titleOf(line, lines[index + 1]));
  const present = titles.flatMap((title) => (title === undefined ? [] : comparable(title)));
  const forReport = BEFORE_AFTER_EVIDENCE.test(text)
    ? [...REPORT_SECTIONS, ...BEFORE_AFTER_SECTIONS]
    : REPORT_SECTIONS;
  const wanted = kind === 'report' ? forReport : PLAN_SECTIONS;
  return {
    start: placeOfLine(file, lines[0]),
    text,
    lines,
    lackingSections: wanted.filter(
      (section) => !present.some((title) => title.includes(squash(section))),
    ),
    ownAction: kind === 'report' ? ownActionIn(file, lines, titles) : undefined,
  };
}

/** Tells whether a text has at least half of the sections that every report or plan has. */
export function hasShapeOf(kind: 'report' | 'plan', text: string): boolean {
  const wanted = kind === 'report' ? REPORT_SECTIONS : PLAN_SECTIONS;
  const { lackingSections } = readCcraDocument(kind, '', text);
  return wanted.filter((section) => lackingSections.includes(section)).length * 2 <= wanted.length;
}
