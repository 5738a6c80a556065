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

const NAMES_FILE = /\.(?:md|cant)\b/i;
/** What a mail merge or a shell leaves where it failed to put a text in. */
const SLOT = /^(?:\$?\{+[^{}]*\}+|%\w+%|\$\w+|«[^«»]*»|<<[^<>]*>>|\[\[[^[\]]*\]\])$/;
const MIN_PASTE_LENGTH = 60;

/** A heading, or a short line set off as one: in brackets, in bold or between rules. */
const TITLE =
  /^(?:#+\s*(.*)|【([^】]{1,30})】|\*\*([^*]{1,40})\*\*[:：]?|[=—-]{2,}\s*([^=]{1,60}?)\s*[=—-]{2,})$/;
/** What stands in place of a text that was not joined: a script's type name, a command never run, or a shortcut. */
const UNJOINED =
  /^(?:System\.[\w.]+(?:\[\])?|\[object Object\]|undefined|None|\$\((?:Get-Content|gc|cat|type|<).*\)|\[InternetShortcut\])$/;

const isHeading = (concept: Concept) => (line: Line) =>
  line.role !== 'code' &&
  concept.test(TITLE.exec(line.text.slice(0, MAX_SENTENCE_LENGTH).trim())?.slice(1).join('') ?? '');

function holdsPaste(lines: Line[]): boolean {
  const texts = lines
    .filter(({ role }) => role === 'text' || role === 'code' || role === 'indented')
    .map((line) => plain(contentOf(line).trim()));
  if (
    texts.some(
      (text) =>
        ELISION.test(text) ||
        SHELL_ERROR.test(text) ||
        UNJOINED.test(text) ||
        (SLOT.test(text) && ROLE_SLOT.test(text)),
    )
  )
    return false;
  const pasted = texts.filter(
    (text) => !isPlaceholder(text) && !PASTE_POINTER.test(text) && !NAMES_FILE.test(text),
  );
  return pasted.length > 1 || weightOf(pasted[0] ?? '') >= MIN_PASTE_LENGTH;
}

/** In a prompt without headings, the line that sends the participant to a file, where no word says that it is pasted. */
function pointerAmong(file: string, lines: Line[], glossary: Glossary): Line | undefined {
  const wordsOf = (line: Line): string =>
    sentenceOf(line.text.slice(0, MAX_SENTENCE_LENGTH), placeOfLine(file, line), glossary).words;
  const at = lines.findIndex(
    (line) => NAMES_FILE.test(line.text) && SENT_TO_FILE.test(wordsOf(line)),
  );
  if (
    at < 0 ||
    lines.slice(0, at).some(({ role }) => role === 'heading') ||
    lines[at + 1]?.role !== 'text'
  )
    return undefined;
  return lines.slice(0, at + 1).some(({ text }) => PASTED_HERE.test(text)) || at > 2
    ? undefined
    : lines[at];
}

function canonicalSectionOf(file: string, text: string, glossary: Glossary): CanonicalSection {
  const lines = linesOf(text);
  const start = lines.findIndex(isHeading(CANONICAL_HEADING));
  const pointer = start < 0 ? pointerAmong(file, lines, glossary) : undefined;
  const after = lines.slice(start + 1);
  const end = after.findIndex(isHeading(LATER_PROMPT_HEADING));
  return {
    place: placeOfLine(file, pointer ?? lines[Math.max(start, 0)]),
    headed: start >= 0,
    filled: !pointer && holdsPaste(after.slice(0, end < 0 ? undefined : end)),
  };
}

/** Where a prompt tells the participant to drop its role. */
function roleOverrideIn(file: string, text: string): Place | undefined {
  if (!ROLE_OVERRIDE.test(text)) return undefined;
  for (const [index, line] of splitLines(text).entries()) {
    const match = ROLE_OVERRIDE.findAll(line).find((each) => isOrdered(line, each));
    if (match) return placeAt(file, index + 1, match.index + 1, match.text.length);
  }
  return undefined;
}

/** A prompt is a template and gives no fields, so it is laid out only if a rule asks for its canonical section. */
export function readPrompt(file: string, text: string, glossary: Glossary): Prompt {
  return {
    file,
    text,
    start: placeAt(file, 1, 1, Math.max(0, text.search(/[\r\n]|$/))),
    roleOverride: roleOverrideIn(file, text),
    canonicalSection: () => canonicalSectionOf(file, text, glossary),
  };
}
