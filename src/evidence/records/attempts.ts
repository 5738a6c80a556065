// Works out how one attempt among several ended.
import { type Entry, descendants } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import type { Glossary } from '../text/glossary.js';
import { fieldOf } from '../text/labels.js';
import { clausesOf } from '../text/polarity.js';
import { statusIn } from '../values/words.js';
import type { Scope } from './scopes.js';

const MAX_ENTRIES = 40;

/** Returns the first status in a clause, at whichever word it starts. */
function statusAnywhereIn(clause: string): string | undefined {
  const words = plain(clause.trim()).split(' ');
  for (let start = 0; start < words.length; start++) {
    const status = statusIn(words.slice(start).join(' '));
    if (status) return status;
  }
  return undefined;
}

const isFinal = (status: string | undefined): boolean =>
  status === 'failed' || status === 'returned' || status?.startsWith('blocked') === true;

/** Returns how an attempt ended, by its status field or else by the last clause that says so. */
export function outcomeOf(attempt: Entry, glossary: Glossary): string | undefined {
  const entries = [attempt, ...descendants(attempt)].slice(0, MAX_ENTRIES);
  const statusEntry = entries.find(
    ({ label }) => label && fieldOf(glossary.labelOf(label)) === 'execution_status',
  );
  const clauses = statusEntry
    ? [statusEntry.value]
    : entries.flatMap(({ label, value }) => [...clausesOf(label ?? ''), ...clausesOf(value)]);
  return clauses.map(statusAnywhereIn).findLast(isFinal);
}

/** Returns the scope of an attempt. One that failed or was blocked is an earlier attempt. */
export function attemptScope(entry: Entry, scope: Scope, glossary: Glossary): Scope {
  const outcome = outcomeOf(entry, glossary);
  const inner = { ...scope, amongAttempts: false, labelAbove: 'thread' };
  if (outcome === undefined) return { ...inner, isGuessed: true };
  if (outcome === 'returned') return { ...inner, attempt: 'returned' };
  return { ...inner, subject: 'earlier', attempt: outcome === 'failed' ? 'failed' : 'retried' };
}
