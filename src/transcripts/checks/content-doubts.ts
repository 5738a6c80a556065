// A saved reply may differ from what its transcript shows for reasons that are nobody's fault.
import { hasGarbledLine } from '../damage.js';
import type { Differences } from '../reply/comparison.js';
import { type ComparedLine, joined } from '../reply/wording.js';
import type { Witness } from '../witness.js';

/** PowerShell 5.1 pipes whatever is not ASCII as a question mark, and an emoji as two. */
const LOST_CHARACTER = /\?/;
const NOT_ASCII = /[^\0-\x7f]/;
const EMOJI = /\p{Extended_Pictographic}/gu;
const VARIABLE = /\$[\w({]|`|\{\w[^}\n]*\}/;

function isEncodingDamage({ foreign, omitted, saved }: Differences): boolean {
  if (omitted.length === 0 || !omitted.every(({ text }) => NOT_ASCII.test(text))) return false;
  const savedKey = joined(saved.lines);
  const withoutEmoji = (key: string): string => key.replace(EMOJI, '');
  if (foreign.length > 0)
    return foreign.every(({ text }) => hasGarbledLine(text) || LOST_CHARACTER.test(text));
  if (
    withoutEmoji(savedKey) === savedKey &&
    omitted.every(({ key }) => savedKey.includes(withoutEmoji(key)))
  )
    return true;
  return saved.lines.some(({ text }) => text.includes('??'));
}

/** A shell or a script may have filled in some of the lines that the carrier wrote. */
function isComputed({ sources, omitted }: Differences): boolean {
  if (!sources.some(({ targets }) => targets !== undefined)) return false;
  if (omitted.length > 0) return omitted.every(({ text }) => VARIABLE.test(text));
  return sources.some(({ kind, text }) => kind === 'part' && VARIABLE.test(text));
}

/** Returns why some saved lines may be the carrier's, though it was not seen to produce them. */
function whyUnseen(
  { foreign, omitted }: Differences,
  { gap, sources, turns }: Witness,
): string | undefined {
  if (foreign.length === 0) return undefined;
  const isInUnknownLine = (line: ComparedLine): boolean =>
    sources.all.some((source) => source.kind === 'other' && source.holds(line));
  if (foreign.every(isInUnknownLine)) return 'has the reply in a form that ccpelint does not know';
  if (omitted.length > 0) return undefined;
  if (gap) return gap.reason;
  if (turns.isOpen) return 'does not show the end of its last turn';
  const { state, spoken = [] } = turns.last ?? {};
  const hasAnswer = spoken.some(({ as }) => as !== 'remark');
  return state === 'ended' && !hasAnswer ? 'ends with no answer that ccpelint can read' : undefined;
}

/** Returns why a difference proves nothing, in words that follow "The transcript". */
export function excuseFor(differences: Differences, witness: Witness): string | undefined {
  if (witness.sources.isPartial) return 'is too large to search in full';
  if (differences.wasEdited || isComputed(differences))
    return 'shows the carrier writing its reply in a way that cannot be followed';
  if (isEncodingDamage(differences))
    return 'differs from the reply only where an encoding may have damaged that';
  return whyUnseen(differences, witness);
}
