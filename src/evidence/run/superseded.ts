import { WHITESPACE } from '../../common/patterns.js';
import type { WrittenPath } from '../../model/statement.js';
import { namesSuperseded } from '../records/entry-scopes.js';
import { pathsIn } from '../values/path-values.js';
import { isPlaceholder } from '../values/placeholders.js';
import type { ReadEvidence } from './gather.js';

export interface SupersededWords {
  text: string;
  paths: WrittenPath[];
}

/** Returns the words by which a run says that it takes the place of another. */
export function supersededIn({ records }: ReadEvidence): SupersededWords[] {
  const found: SupersededWords[] = [];
  for (const { file, passages, statements } of records) {
    if (!statements.has('supersedes')) continue;
    for (const { entry, label, scope } of passages) {
      if (scope.againstOnly || scope.isReply || isPlaceholder(entry.value)) continue;
      // A reason in the same group may mention any run.
      const isName = entry.label === undefined || !WHITESPACE.test(entry.value);
      if ((scope.isSuperseded && isName) || namesSuperseded(entry, label?.fields[0]))
        found.push({ text: entry.value, paths: pathsIn(file, entry, entry.value) });
    }
  }
  return found;
}
