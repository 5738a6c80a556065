// Reads the two things that a record says by a marker and not by a field: that it is a simulation,
// and that it stopped.
import { BRACKETED_REMARKS, COLON } from '../../common/patterns.js';
import { squash } from '../../common/text.js';
import {
  EXCLUSION_LABEL,
  INFORMAL_LABEL,
  NEGATION,
  NOT_SIMULATED,
  SIMULATION_LABEL,
  STATUS_TRANSLATIONS,
} from '../../language/lexicon/index.js';
import type { Place } from '../../model/place.js';
import type { Stop } from '../../model/record.js';
import { BLOCKED_MISSING_ARTIFACT, BLOCKED_WAITING } from '../../model/vocabulary.js';
import { plain, splitRemark } from '../../parser/inline.js';
import { type Line, contentOf, placeOfLine } from '../../parser/markdown/lines.js';
import { isStopStatus } from '../../queries/words.js';
import type { ReadRecord } from '../text/passages.js';
import { statusIn, wordsAssertedIn } from '../values/words.js';

const LABELS = [SIMULATION_LABEL, EXCLUSION_LABEL, INFORMAL_LABEL];
const MAX_LABEL_LINE_LENGTH = 400;
const MAX_LETTERS_BESIDE_LABELS = 24;
const MAX_MARKER_LINE_LENGTH = 200;
const FLAG_VALUE = /^[\s*`"')）]*[:：|=＝]/;
/** A label is set apart if marks, and not words, stand on both sides of it. */
const MARK_BEFORE_LABEL = /(?:^[^\p{L}]*|[[(（【—:：|·]\s*)[*`]*$/u;
const MARK_AFTER_LABEL = /^[*`]*\s*(?:$|[^\p{L}\s])/u;
const ALERT = /^\[!\w+\]$/;
const HYPHEN_LOOKALIKE = /[‐‑–]/g;
const HEADING_MARKS = /^#+\s*/;
const BLOCKED_PREFIX = /^blocked\\?_/i;

const unescaped = (text: string): string =>
  text.replaceAll('\\_', '_').replace(HYPHEN_LOOKALIKE, '-');

export function hasAllLabels(text: string, lines: readonly Line[]): boolean {
  if (!EXCLUSION_LABEL.test(unescaped(text))) return false;
  const shown = unescaped(lines.map((line) => line.text).join('\n'));
  return LABELS.every((label) => label.test(shown));
}

/**
 * Tells whether a line consists of one or more simulation labels. A sentence or a field that only
 * has their words does not.
 */
export function isLabelLine(written: string): boolean {
  if (written.length > MAX_LABEL_LINE_LENGTH) return false;
  const text = unescaped(written);
  const found = LABELS.flatMap((label) => label.find(text) ?? []);
  if (found.length === 0 || NOT_SIMULATED.test(text)) return false;
  const beside = found.reduce((rest, label) => rest.replace(label.text, ' '), text);
  if (found.length > 1)
    return (
      squash(beside).length <= MAX_LETTERS_BESIDE_LABELS &&
      !NEGATION.test(beside.replace(BRACKETED_REMARKS, ''))
    );
  return found.some(({ index, text: label }) => {
    const after = text.slice(index + label.length);
    return (
      MARK_BEFORE_LABEL.test(text.slice(0, index)) &&
      MARK_AFTER_LABEL.test(after) &&
      !FLAG_VALUE.test(after)
    );
  });
}

/** Finds a simulation label among a file's opening lines, up to its first line of prose or code. */
export function openingLabel(file: string, lines: Line[]): Place | undefined {
  for (const line of lines) {
    if (isLabelLine(line.text)) return placeOfLine(file, line);
    const isProse = line.role === 'text' || line.role === 'code' || line.role === 'indented';
    if (isProse && !ALERT.test(contentOf(line))) return undefined;
  }
  return undefined;
}

/**
 * Returns the status of a line that is only a blocked or failed marker. Only `blocked_*` may have a
 * remark after it, so "Failed, then retried." is no marker.
 */
export function stopMarkerIn(written: string): string | undefined {
  if (written.length > MAX_MARKER_LINE_LENGTH && !written.includes('blocked')) return undefined;
  const text = plain(written.replace(HEADING_MARKS, ''));
  const opening = STATUS_TRANSLATIONS.blocked?.find(text) ?? STATUS_TRANSLATIONS.failed?.find(text);
  const status = opening && statusIn(splitRemark(text)[0]);
  if (!opening || !status || !isStopStatus(status)) return undefined;
  return BLOCKED_PREFIX.test(text) || squash(text) === squash(opening.text) ? status : undefined;
}

export const opensWithStop = (written: string): boolean =>
  stopMarkerIn(written.split(COLON)[0] ?? '') !== undefined;

/**
 * Finds a sentence that gives one of the protocol's two blocked states, as in "Parked as
 * blocked_waiting_…".
 */
export function stopToldIn({ passages }: ReadRecord): Stop | undefined {
  for (const passage of passages) {
    if (!passage.isOwn || !passage.wording.includes('blocked_')) continue;
    for (const { words, place } of passage.sentences) {
      const [status] = wordsAssertedIn([BLOCKED_WAITING, BLOCKED_MISSING_ARTIFACT], words);
      if (status) return { status, place };
    }
  }
  return undefined;
}
