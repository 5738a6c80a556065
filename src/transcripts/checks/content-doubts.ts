// A saved reply may differ from what its transcript shows for reasons that are nobody's fault.
import { canBeGarbled, hasGarbledLine } from '../damage.js';
import type { Differences } from '../reply/comparison.js';
import { type ComparedLine, joined } from '../reply/compared-text.js';
import type { Witness } from '../witness.js';

const NOT_ASCII = /[^\0-\x7f]/gu;
const EMOJI = /\p{Extended_Pictographic}/gu;
const VARIABLE = /\$[\w({]|`|\{\w[^}\n]*\}/;

/** Tells whether the lines that differ do so only by having lost some characters of a kind. */
function differOnlyIn(lost: RegExp, { foreign, omitted, saved }: Differences): boolean {
  const rest = (key: string): string => key.replace(lost, '');
  const [own, kept] = [joined(omitted), rest(joined(saved.lines))];
  const addsNothing = ({ key }: ComparedLine): boolean =>
    rest(own).includes(rest(key)) && (key.match(lost) ?? []).every((each) => own.includes(each));
  return omitted.every(({ key }) => kept.includes(rest(key))) && foreign.every(addsNothing);
}

function isEncodingDamage(differences: Differences): boolean {
  const { foreign, omitted, saved } = differences;
  if (omitted.length === 0 || !omitted.every(({ text }) => canBeGarbled(text))) return false;
  if (foreign.length > 0 && foreign.every(({ text }) => hasGarbledLine(text))) return true;
  if (!joined(saved.lines).match(EMOJI) && differOnlyIn(EMOJI, differences)) return true;
  // PowerShell 5.1 pipes whatever is not ASCII as a question mark, and an emoji as two.
  const hasMarks =
    foreign.length > 0
      ? foreign.every(({ text }) => text.includes('?'))
      : saved.lines.some(({ text }) => text.includes('??'));
  return hasMarks && differOnlyIn(NOT_ASCII, differences);
}

/** A shell or a script may have filled in some of the lines that the carrier wrote. */
function isComputed({ sources, omitted }: Differences): boolean {
  const templates = sources.filter(({ writing }) => writing?.isTemplate);
  if (templates.length === 0) return false;
  if (omitted.length > 0) return omitted.every(({ text }) => VARIABLE.test(text));
  return templates.some(({ kind, text }) => kind === 'part' && VARIABLE.test(text));
}

/** Returns why some saved lines may be the carrier's, though it was not seen to produce them. */
function whyUnseen(
  { foreign, omitted }: Differences,
  { gap, texts, turns }: Witness,
): string | undefined {
  if (foreign.length === 0) return undefined;
  const isInUnknownLine = (line: ComparedLine): boolean =>
    texts.all.some((text) => text.kind === 'other' && text.holds(line));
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
  if (witness.texts.isPartial) return 'is too large to search in full';
  if (differences.wasEdited || isComputed(differences))
    return 'shows the carrier writing its reply in a way that cannot be followed';
  if (isEncodingDamage(differences))
    return 'differs from the reply only where an encoding may have damaged that';
  return whyUnseen(differences, witness);
}
