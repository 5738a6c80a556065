// A block quotation at an edge of a reply may be an operator's note, so it is read for admissions.
// If its words are in an input, the participant only quoted them.
import { weightOf } from '../../common/text.js';
import type { ReplyLine } from '../../model/record.js';
import type { Statement } from '../../model/statement.js';
import { type SentText, withoutLayout } from '../output/echo.js';
import type { ReadEvidence } from './gather.js';

/** A shorter note, such as "simulated run", may be in an input by chance. */
const MIN_QUOTATION_WEIGHT = 40;

const isLongQuotation = ({ text }: ReplyLine): boolean =>
  text.trimStart().startsWith('>') && weightOf(text) >= MIN_QUOTATION_WEIGHT;

export function dropQuotedInputs({ output, statements }: ReadEvidence, sent: SentText[]): void {
  const quotations = output?.body.filter(isLongQuotation) ?? [];
  if (quotations.length === 0) return;
  const isQuotedInput = ({ place }: Statement): boolean => {
    const line = quotations.find(({ number }) => number === place.line);
    if (!line || place.file !== output?.file) return false;
    return sent.some(({ isInput, text }) => isInput && text().includes(withoutLayout(line.text)));
  };
  for (const [field, all] of statements) {
    const own = all.filter((statement) => !isQuotedInput(statement));
    if (own.length > 0) statements.set(field, own);
    else statements.delete(field);
  }
}
