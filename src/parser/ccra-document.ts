import { placeAt } from '../model/place.js';
import type { CcraDocument } from '../model/record.js';
import { squash } from '../model/text.js';
import { type Line, linesOf } from './lines.js';
import { placeOfLine } from './records.js';

const FINAL_ACTION = /final\W+action\W+recommendation[^:：]*[:：]?/i;

/** A heading, or the label that a line opens with. */
function titleOf(line: Line, next: Line | undefined): string | undefined {
  if (line.role === 'heading' || next?.role === 'underline') return line.text;
  if (line.role !== 'text') return undefined;
  return /^(?:\*\*[^*]{1,120}\*\*|\|[^|]{1,120}\||[^:：]{1,120}[:：]|[^.。]{1,60}$)/.exec(
    line.text.slice(line.prefix),
  )?.[0];
}

/** Reads a Local CCRA report or plan for its shape; what it says is participant content. */
export function parseCcraDocument(file: string, text: string): CcraDocument {
  const lines = linesOf(text);
  const document: CcraDocument = { start: placeOfLine(file, lines[0]), text, lines, titles: [] };
  lines.forEach((line, index) => {
    const title = titleOf(line, lines[index + 1]);
    if (title === undefined) return;
    document.titles.push(squash(title));
    const heading = FINAL_ACTION.test(title) ? FINAL_ACTION.exec(line.text)! : undefined;
    if (!heading) return;
    const inline = line.text.slice(/\|/.test(title) ? line.prefix + title.length : heading.index + heading[0].length);
    const next = lines.slice(index + 1, index + 12);
    const end = next.findIndex((each) => each.role === 'heading');
    const body = /[A-Za-z]/.test(inline)
      ? []
      : next.slice(0, end < 0 ? undefined : end).filter((each) => /^(text|code)$/.test(each.role));
    document.finalAction = {
      text: [inline, ...body.map((each) => each.text)].join('\n').trim(),
      place: body[0] ? placeOfLine(file, body[0]) : placeAt(file, line.number, 1, line.text.length),
    };
  });
  return document;
}
