// These functions interpret the protocol's words and names.
import { FIELDS, type Field } from '../model/fields.js';
import type { Verdict } from '../model/vocabulary.js';

export const isStopStatus = (status: string): boolean =>
  status === 'failed' || /^blocked(_|$)/.test(status);

/** A word as a JSON Schema expects it. */
export const asData = (word: string): string | boolean =>
  word === 'true' ? true : word === 'false' ? false : word;

export const isCleoName = (name: string): boolean => /^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name);

export const isAccepted = (verdict: Verdict): boolean =>
  verdict === 'formal' || verdict === 'synthesis';

/** Two spellings of a run's or project's name, one of which may add the folder above or a remark. */
export function isSameName(one: string, other: string): boolean {
  if (one === other) return true;
  const [shorter, longer] = [one, other]
    .map(
      (name) =>
        `/${name.toLowerCase().replace(/[\s_\\/]+/g, (mark) => (/[\\/]/.test(mark) ? '/' : '-'))}`,
    )
    .sort((a, b) => a.length - b.length) as [string, string];
  return longer.endsWith(shorter);
}

/** A word outside the list of one of these is an invalid value; the other lists have rules of their own. */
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
