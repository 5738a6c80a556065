import { type Palette, paletteOf } from '../reporters/palette.js';
import { jsonText, visible } from '../reporters/safe-text.js';
import type { AnswerFlags } from './flags.js';
import { print, wantsColor } from './terminal.js';

export function printAnswer<Answer>(
  { format }: AnswerFlags,
  answer: Answer,
  asText: (answer: Answer, palette: Palette) => string,
): void {
  print(format === 'json' ? jsonText(answer) : asText(answer, paletteOf(wantsColor())));
}

/** Joins lines that may hold users' text, which must not be able to steer the terminal. */
export const visibleLines = (lines: string[]): string =>
  lines.map((line) => `${visible(line)}\n`).join('');
