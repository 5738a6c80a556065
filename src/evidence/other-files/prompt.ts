import { placeAt } from '../../common/places.js';
import { splitLines, weightOf } from '../../common/text.js';
import type { Concept } from '../../language/concept.js';
import {
  CANONICAL_HEADING,
  ELISION,
  LATER_PROMPT_HEADING,
  PASTED_HERE,
  PASTE_POINTER,
  ROLE_OVERRIDE,
  ROLE_SLOT,
  SENT_TO_FILE,
  SHELL_ERROR,
} from '../../language/lexicon/index.js';
import type { Place } from '../../model/place.js';
import type { CanonicalSection, Prompt } from '../../model/record.js';
import { plain } from '../../parser/inline.js';
import { type Line, contentOf, linesOf, placeOfLine } from '../../parser/markdown/lines.js';
import type { Glossary } from '../text/glossary.js';
import { isOrdered } from '../text/polarity.js';
import { MAX_SENTENCE_LENGTH, sentenceOf } from '../text/sentences.js';
import { isPlaceholder } from '../values/placeholders.js';

const NAMES_FILE = /\.(?:md|cant|toml)\b/i;
/** A mail merge or a shell leaves one of these where it failed to put a text in. */
const SLOT = /^(?:\$?\{+[^{}]*\}+|%\w+%|\$\w+|«[^«»]*»|<<[^<>]*>>|\[\[[^[\]]*\]\])$/;
const MIN_PASTE_LENGTH = 60;
/** A pointer counts only among this many lines at the start of a prompt. */
const OPENING_LINES = 3;
const LINE_END = /[\r\n]|$/;

/** A title is a heading, or a short line that is set off in brackets, in bold or between rules. */
const TITLE =
  /^(?:#+\s*(.*)|【([^】]{1,30})】|\*\*([^*]{1,40})\*\*[:：]?|[=—-]{2,}\s*([^=]{1,60}?)\s*[=—-]{2,})$/;

// A script that fails to join a text into the prompt leaves one of these in its place.
const TYPE_NAME = /System\.[\w.]+(?:\[\])?|\[object Object\]|undefined|None/;
const COMMAND_NEVER_RUN = /\$\((?:Get-Content|gc|cat|type|<).*\)/;
const SHORTCUT = /\[InternetShortcut\]/;
const UNJOINED = new RegExp(
  `^(?:${TYPE_NAME.source}|${COMMAND_NEVER_RUN.source}|${SHORTCUT.source})$`,
);

function isHeading(line: Line, concept: Concept): boolean {
  if (line.role === 'code') return false;
  const title = TITLE.exec(line.text.slice(0, MAX_SENTENCE_LENGTH).trim());
  return concept.test(title?.slice(1).join('') ?? '');
}

const showsFailedPaste = (text: string): boolean =>
  ELISION.test(text) ||
  SHELL_ERROR.test(text) ||
  UNJOINED.test(text) ||
  (SLOT.test(text) && ROLE_SLOT.test(text));

function holdsPaste(lines: Line[]): boolean {
  const texts = lines
    .filter(({ role }) => role === 'text' || role === 'code' || role === 'indented')
    .map((line) => plain(contentOf(line).trim()));
  if (texts.some(showsFailedPaste)) return false;
  const pasted = texts.filter(
    (text) => !isPlaceholder(text) && !PASTE_POINTER.test(text) && !NAMES_FILE.test(text),
  );
  return pasted.length > 1 || weightOf(pasted[0] ?? '') >= MIN_PASTE_LENGTH;
}

/**
 * Returns the line that sends the participant to a file, in a prompt that has no headings before it
 * and does not say that the file is pasted.
 */
function pointerAmong(file: string, lines: Line[], glossary: Glossary): Line | undefined {
  const wordsOf = (line: Line): string =>
    sentenceOf(line.text.slice(0, MAX_SENTENCE_LENGTH), placeOfLine(file, line), glossary).words;
  const at = lines.findIndex(
    (line) => NAMES_FILE.test(line.text) && SENT_TO_FILE.test(wordsOf(line)),
  );
  if (at < 0 || at >= OPENING_LINES || lines[at + 1]?.role !== 'text') return undefined;
  if (lines.slice(0, at).some(({ role }) => role === 'heading')) return undefined;
  const saysPasted = lines.slice(0, at + 1).some(({ text }) => PASTED_HERE.test(text));
  return saysPasted ? undefined : lines[at];
}

function canonicalSectionOf(file: string, text: string, glossary: Glossary): CanonicalSection {
  const lines = linesOf(text);
  const start = lines.findIndex((line) => isHeading(line, CANONICAL_HEADING));
  const pointer = start < 0 ? pointerAmong(file, lines, glossary) : undefined;
  const after = lines.slice(start + 1);
  const end = after.findIndex((line) => isHeading(line, LATER_PROMPT_HEADING));
  return {
    place: placeOfLine(file, pointer ?? lines[Math.max(start, 0)]),
    headed: start >= 0,
    filled: !pointer && holdsPaste(after.slice(0, end < 0 ? undefined : end)),
  };
}

/** Returns the place where a prompt tells the participant to drop its role. */
function roleOverrideIn(file: string, text: string): Place | undefined {
  if (!ROLE_OVERRIDE.test(text)) return undefined;
  for (const [index, line] of splitLines(text).entries()) {
    const match = ROLE_OVERRIDE.findAll(line).find((each) => isOrdered(line, each));
    if (match) return placeAt(file, index + 1, match.index + 1, match.text.length);
  }
  return undefined;
}

/**
 * A prompt gives no fields, so its Markdown is parsed only if a rule asks for its canonical
 * section.
 */
export function readPrompt(file: string, text: string, glossary: Glossary): Prompt {
  return {
    file,
    text,
    start: placeAt(file, 1, 1, text.search(LINE_END)),
    roleOverride: roleOverrideIn(file, text),
    canonicalSection: () => canonicalSectionOf(file, text, glossary),
  };
}
