// This file cuts an output at its headings into turns, and each turn into its "Participant Output"
// section and the rest.
import { NEXT_TURN } from '../../model/vocabulary.js';
import { type Line, contentOf } from '../../parser/markdown/lines.js';
import { LABEL_LEVEL } from '../../parser/markdown/outline.js';
import { rendered } from '../../parser/markdown/remark.js';
import type { Glossary } from '../text/glossary.js';
import { fieldOf, sectionOf } from '../text/labels.js';

export interface OutputPart {
  /** This heading opens the section that holds the reply, and `inside` has the lines under it. */
  heading?: Line;
  inside: Line[];
  outside: Line[];
  /** The part is the rest of a section that holds the reply, from the reply's own metadata on. */
  isWrapped?: boolean;
}

const MAX_TITLE_LENGTH = 70;
const BARE_LABEL = /^(?:\*\*|【)?([^:：*【】]+)[:：]?(?:\*\*|】)?[:：]?$/;
const MAY_BE_LABEL = /[:：*】]$/;
const HEADING_MARKS = /^#+|#+$/g;
const END_OF_HEADING_MARKS = /[^#]|$/;

interface Title {
  label: string;
  level: number;
}

/** Returns the words and level of a line that is a heading, or that has only a label. */
function titleOf(line: Line, next: Line | undefined): Title | undefined {
  if (line.quoted || line.text.length > MAX_TITLE_LENGTH) return undefined;
  const text = contentOf(line);
  if (line.role === 'heading') {
    const label = rendered(text.replace(HEADING_MARKS, ''));
    return { label, level: text.search(END_OF_HEADING_MARKS) };
  }
  if (line.role !== 'text') return undefined;
  if (next?.role === 'underline') return { label: rendered(text), level: 2 };
  const label = MAY_BE_LABEL.test(text) ? BARE_LABEL.exec(text)?.[1] : undefined;
  return label === undefined ? undefined : { label, level: LABEL_LEVEL };
}

/**
 * A reply has headings of its own, at any level, so only a heading of the wrapper ends its section.
 */
function endsSection(title: Title, level: number, glossary: Glossary): boolean {
  const section = sectionOf(title.label);
  if (section === 'metadata') return true;
  if (title.level > level) return false;
  return section === 'wrapper' || fieldOf(glossary.labelOf(title.label)) === 'files_read';
}

export function partsOf(lines: Line[], glossary: Glossary): OutputPart[] {
  let part: OutputPart = { inside: [], outside: [] };
  const parts = [part];
  let sectionLevel = 0;
  for (const [index, line] of lines.entries()) {
    const title = titleOf(line, lines[index + 1]);
    if (title && line.text === NEXT_TURN) {
      part = { inside: [], outside: [] };
      parts.push(part);
      sectionLevel = 0;
    } else if (title && sectionOf(title.label) === 'reply') {
      part.heading ??= line;
      sectionLevel = title.level;
      continue;
    } else if (title && sectionLevel > 0 && endsSection(title, sectionLevel, glossary)) {
      // A reply that has its own metadata goes on after it, as one without a section does.
      if (title.level > sectionLevel) {
        part = { inside: [], outside: [], isWrapped: true };
        parts.push(part);
      }
      sectionLevel = 0;
    }
    (sectionLevel > 0 ? part.inside : part.outside).push(line);
  }
  return parts;
}
