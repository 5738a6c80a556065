// These functions ask what a reply says of itself, before it is any run's output.
import { normalize } from '../common/paths.js';
import { CARRIER_ID_FIELDS, type Field } from '../model/fields.js';
import type { OutputRecord } from '../model/record.js';
import type { Run } from '../model/run.js';
import { labelledIn } from './statements.js';
import { isSameName } from './words.js';

const RETURN_FACTS: readonly Field[] = [
  'participant_id',
  'run_id',
  'execution_status',
  'simulation_only',
  ...CARRIER_ID_FIELDS,
];

export function speaksForItself(reply: OutputRecord): boolean {
  if (reply.stop || reply.labels.opening) return true;
  return RETURN_FACTS.some((field) => labelledIn(reply, field).length > 0);
}

/** Returns the name that a reply gives in a field, unless it gives the run's own as well. */
export function otherNameIn(
  reply: OutputRecord,
  field: Field,
  isOwn: (name: string) => boolean,
): string | undefined {
  const names = labelledIn(reply, field)
    .filter(({ state }) => state === 'set')
    .map(({ value }) => value);
  return names.some(isOwn) ? undefined : names[0];
}

export const otherRunIdIn = (reply: OutputRecord, { runId, path }: Run): string | undefined =>
  otherNameIn(reply, 'run_id', (name) =>
    [runId ?? path, path].some((own) => isSameName(own, normalize(name))),
  );
