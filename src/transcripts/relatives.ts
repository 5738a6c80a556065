// These functions find threads by how they stand to a run or to each other.
import { basename, foldCase, isWithin, normalize } from '../common/paths.js';
import { compareText } from '../common/text.js';
import type { Evidence } from '../model/run.js';
import { isAgentPath } from '../queries/carrier-ids.js';
import { statementsOf } from '../queries/statements.js';
import type { Library } from './library.js';

/** Without a parent that names it, a subagent is sought only among this many recent threads. */
const MAX_RECENT_THREADS = 200;

export const notedOperatorsOf = (run: Pick<Evidence, 'statements'>): string[] =>
  statementsOf(run, 'orchestrator_thread_id')
    .map(({ value }) => value)
    .filter((id) => !isAgentPath(id));

export const hasPrepared = (library: Library, id: string, run: Evidence): boolean =>
  library.summaryOf(id).preparations.of(run) !== undefined;

export function subagentsOf(library: Library, id: string): string[] {
  const filed = library.catalog.subagentsOf(id);
  const spawned = filed.length > 0 ? [] : [...library.summaryOf(id).spawned.keys()];
  return [...filed, ...spawned].filter((each) => library.has(each, [id]));
}

/**
 * Returns the Codex subagents with a path such as `/root/critic`, newest first. Every session has
 * such paths, so those of the `parents` are taken, or else those that worked around a project.
 */
export function threadsAtPath(
  library: Library,
  agentPath: string,
  parents: readonly string[],
  root: string,
): string[] {
  const spawned = parents.flatMap((parent) => [...library.summaryOf(parent).spawned]);
  const named = spawned.filter(([id, path]) => path === agentPath && library.has(id));
  if (named.length > 0) return named.map(([id]) => id).reverse();

  const isAround = (folder = ''): boolean => {
    const [one, other] = [foldCase(normalize(folder)), foldCase(root)];
    return folder !== '' && (isWithin(one, other) || isWithin(other, one));
  };
  const recent = library.catalog
    .all()
    .filter(({ client }) => client.name === 'codex')
    .sort((one, other) => compareText(basename(other.path), basename(one.path)))
    .slice(0, MAX_RECENT_THREADS);
  const ids = recent.flatMap((file) => {
    const identity = library.identityIn(file);
    if (identity?.agentPath !== agentPath) return [];
    const belongs =
      parents.length > 0 ? parents.includes(identity.parent ?? '') : isAround(identity.folder);
    return belongs ? file.id : [];
  });
  return [...new Set(ids)];
}

/**
 * Returns the threads that are known to be a run's operator. A thread that calls ccpelint is one
 * only if it prepared the run.
 */
export function operatorsOf(library: Library, run: Evidence, callers: readonly string[]): string[] {
  const isPreparer = (id: string): boolean => hasPrepared(library, id, run);
  const noted = notedOperatorsOf(run);
  const here = [...new Set([...noted, ...callers])].filter((id) => library.has(id));
  const preparers = here.filter(isPreparer);
  // A Claude Code subagent's shell has its session's id, so that is what `new` notes.
  if (preparers.length === 0)
    preparers.push(
      ...here
        .filter((id) => noted.includes(id))
        .flatMap((id) => library.catalog.subagentsOf(id))
        .filter(isPreparer),
    );
  return [...new Set([...noted, ...preparers])];
}
