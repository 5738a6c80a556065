// `doctor` asks whether this machine's transcripts can be read.
import type { AgentName, AgentSetup } from '../model/agents.js';
import { changeTimeOf } from '../workspace/change-times.js';
import { disk } from '../workspace/disk.js';
import type { Environment } from '../workspace/environment.js';
import { unlessUnreadable } from '../workspace/read-text.js';
import { Library } from './library.js';
import { placesOf } from './places.js';

/** A few of the newest transcripts show whether today's format is understood. */
const TRIED_TRANSCRIPTS = 5;

/** Tells whether an agent has transcripts here, and whether an answer can be read from them. */
export function transcriptsOf(
  environment: Environment,
  agent: AgentName,
): AgentSetup['transcripts'] {
  const folders = placesOf(environment, [agent]).filter(
    (folder) => disk.kind(folder) !== 'missing',
  );
  if (folders.some((folder) => !unlessUnreadable(() => disk.list(folder))))
    return { state: 'unreadable', count: 0 };
  const library = new Library(folders);
  const files = library.catalog
    .all()
    .map(({ id, path }) => ({ id, time: changeTimeOf(path) ?? 0 }));
  const newest = files.sort((one, other) => other.time - one.time).slice(0, TRIED_TRANSCRIPTS);
  const isUnderstood = ({ id }: { id: string }): boolean => {
    const { start, produced } = library.summaryOf(id);
    return start !== undefined && produced?.length !== 0;
  };
  const count = new Set(files.map(({ id }) => id)).size;
  if (count === 0) return { state: 'none', count };
  return { state: newest.some(isUnderstood) ? 'readable' : 'unreadable', count };
}
