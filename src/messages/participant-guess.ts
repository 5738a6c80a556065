import { squash } from '../common/text.js';
import type { Participant, Registry } from '../model/project.js';
import { nearest } from './nearest.js';

/** Returns the participant that an unregistered name probably means. */
export function guessParticipant(
  name: string,
  { participants }: Registry,
): { meant: Participant; hint: string } | undefined {
  const named = [...participants.values()].find(
    ({ settings }) => squash(settings.get('display_name')?.value ?? '') === squash(name),
  );
  if (named) return { meant: named, hint: `It is the display name of ${named.id}.` };
  const similar = participants.get(nearest(name, participants.keys()) ?? '');
  return similar && { meant: similar, hint: `The nearest id is ${similar.id}.` };
}
