// These functions interpret the protocol's words and names.
import { PATH_SEPARATOR } from '../common/patterns.js';
import { FIELDS, type Field } from '../model/fields.js';
import type { Verdict } from '../model/vocabulary.js';

const BLOCKED_STATUS = /^blocked(_|$)/;
const CLEO_NAME = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;
const NAME_SEPARATORS = /[\s_\\/]+/g;

export const isStopStatus = (status: string): boolean =>
  status === 'failed' || BLOCKED_STATUS.test(status);

/** Turns `true` and `false` into the booleans that a JSON Schema expects. */
export function asData(word: string): string | boolean {
  if (word === 'true') return true;
  return word === 'false' ? false : word;
}

export const isCleoName = (name: string): boolean => CLEO_NAME.test(name);

export const isAccepted = (verdict: Verdict): boolean =>
  verdict === 'formal' || verdict === 'synthesis';

/** Spells a name in one way, as the end of a path: `Runs/First_Review` is `/runs/first-review`. */
function asPathEnd(name: string): string {
  const separatorFor = (marks: string): string => (PATH_SEPARATOR.test(marks) ? '/' : '-');
  return `/${name.toLowerCase().replace(NAME_SEPARATORS, separatorFor)}`;
}

/** Spells a workflow or stage in one way, so that `First Read` is `first-read`. */
export const nameKeyOf = (name: string | null | undefined): string =>
  asPathEnd((name ?? '').normalize('NFC').trim());

/** Tells whether two spellings name one run or project. Either may add the folders above it. */
export function isSameName(one: string, other: string): boolean {
  if (one === other) return true;
  const onePath = asPathEnd(one);
  const otherPath = asPathEnd(other);
  return onePath.endsWith(otherPath) || otherPath.endsWith(onePath);
}

/**
 * For these fields, a word outside the field's list is an invalid value. Other fields with a list
 * have rules of their own.
 */
export const CLOSED_FIELDS: readonly Field[] = [
  'invocation_mode',
  'carrier_type',
  'participant_type',
  'packet_type',
  'execution_status',
  ...(Object.keys(FIELDS) as Field[]).filter(
    (name) => FIELDS[name].kind === 'boolean' && !FIELDS[name].unofficial,
  ),
];
