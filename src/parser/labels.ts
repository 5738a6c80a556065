// The two things that a record says outside its fields: that it is a simulation, and that it stopped.
import { squash } from '../model/text.js';
import { BLOCKED_MISSING_ARTIFACT, BLOCKED_WAITING, SIMULATION_LABELS } from '../model/vocabulary.js';
import { plain, splitRemark } from './inline.js';

const patternOf = (label: string): string => label.replaceAll('-', String.raw`(?:[-‐‑– ]|\\?_)`);
const [SIMULATED, ...OTHER_LABELS] = SIMULATION_LABELS.map(patternOf) as [string, ...string[]];
/** Not the `simulation_only` field, nor a status with that value. */
const SIMULATED_LABEL = new RegExp(
  String.raw`(?<!status\W{1,8})${SIMULATED}(?![\s*\x60"']*[:：|]\W*(?:true|false|yes|no|是|否))`,
  'i',
);
/** A plain search rules out nearly every file, and faster than a pattern. */
const MAY_HAVE_LABELS = ['xcluded', 'XCLUDED'];
const OTHERS = OTHER_LABELS.map((label) => new RegExp(label, 'i'));
const ANY_LABEL = [SIMULATED, ...OTHER_LABELS].join('|');
const LABEL_LINE = new RegExp(
  String.raw`(?:^[^\p{L}]*(?:(?:labels?|status|warning|note|标签|标记|注意)[^\p{L}]+)?|^#.*[[(（—:：]\s*)(?:${ANY_LABEL})(?:(?![\s*\x60"']*(?:[:：|]\W*(?:false|no|否)|[A-Za-z]))|\s+(?:${ANY_LABEL}))`,
  'iu',
);

const MAX_WORDS_BESIDE_LABELS = 24;

export function hasAllLabels(text: string, lines: readonly { text: string }[]): boolean {
  if (!MAY_HAVE_LABELS.some((letters) => text.includes(letters))) return false;
  const withoutComments = lines.map((line) => line.text).join('\n');
  return OTHERS.every((label) => label.test(withoutComments)) && SIMULATED_LABEL.test(withoutComments);
}

/** A line that is the simulation labels, or one of them, as opposed to a sentence that mentions them. */
export function isLabelLine(text: string): boolean {
  if (
    text.length > 400 ||
    !/simulation|excluded|formal/i.test(text) ||
    /^[^A-Za-z]*simulation\\?_only[\s*`"]*(?:[:：]|$)/.test(text)
  )
    return false;
  const beside = text.split(new RegExp(ANY_LABEL, 'i'));
  const isList =
    beside.length > 2 &&
    squash(beside.join('')).length <= MAX_WORDS_BESIDE_LABELS &&
    !/\b(?:not|no)\b|不是|并非/i.test(beside.join(' '));
  return isList || LABEL_LINE.test(text);
}

/** The blocked or failed state that some text is, with at most a remark after it. */
export function stopMarkerIn(text: string): string | undefined {
  if (!/blocked|failed/i.test(text.slice(0, 60))) return undefined;
  const words = plain(
    text.replace(/^[\s#>*_`-]*(?:(?:execution\\?[_ ])?status|状态)[*_`]*\s*[:：][*_]*\s*/i, ''),
  ).toLowerCase();
  const known = [BLOCKED_WAITING, BLOCKED_MISSING_ARTIFACT].find((marker) => words.startsWith(marker));
  const [head] = splitRemark(words);
  return known ?? (/^(?:blocked(?:_\w+)?|failed)$/.test(head) ? head : undefined);
}
