// The scope of one attempt among several, which depends on how it ended.
import { type Entry, descendants } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import type { Glossary } from '../text/glossary.js';
import { fieldOf } from '../text/labels.js';
import { clausesOf } from '../text/polarity.js';
import { statusIn } from '../values/words.js';
import type { Scope } from './scopes.js';

const MAX_ENTRIES = 40;

/** How one attempt ended, by its status or else by the last of its words that tells. */
export function outcomeOf(attempt: Entry, glossary: Glossary): string | undefined {
  const entries = [attempt, ...descendants(attempt)].slice(0, MAX_ENTRIES);
  const stated = entries.find(
    ({ label }) => label && fieldOf(glossary.labelOf(label)) === 'execution_status',
  );
  const clauses = entries.flatMap((entry) => [
    ...clausesOf(entry.label ?? ''),
    ...clausesOf(entry.value),
  ]);
  const told = (stated ? [stated.value] : clauses).map((clause) => {
    const words = plain(clause.trim()).split(' ');
    for (let start = 0; start < words.length; start++) {
      const status = statusIn(words.slice(start).join(' '));
      if (status) return status;
    }
    return undefined;
  });
  return told.findLast(
    (status) => status === 'failed' || status === 'returned' || status?.startsWith('blocked'),
  );
}

export function attemptScope(entry: Entry, scope: Scope, glossary: Glossary): Scope {
  const outcome = outcomeOf(entry, glossary);
  const inner = { ...scope, amongAttempts: false, above: 'thread' };
  if (outcome === 'returned') return { ...inner, attempt: 'returned' };
  if (outcome === 'failed') return { ...inner, subject: 'earlier', attempt: 'failed' };
  return outcome
    ? { ...inner, subject: 'earlier', attempt: 'retried' }
    : { ...inner, isGuessed: true };
}
