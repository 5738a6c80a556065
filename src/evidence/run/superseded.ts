// This file finds the words by which a run says that it takes the place of another.
import { CONTINUES } from '../../language/lexicon/index.js';
import type { WrittenPath } from '../../model/statement.js';
import { descendants } from '../../parser/entry.js';
import { pathsIn } from '../values/path-values.js';
import { isPlaceholder } from '../values/placeholders.js';
import type { ReadEvidence } from './gather.js';

export interface SupersededWords {
  text: string;
  paths: WrittenPath[];
}

/** A run that only continues or follows another has the same field, and replaces nothing. */
export function supersededIn({ records }: ReadEvidence): SupersededWords[] {
  const found: SupersededWords[] = [];
  for (const { file, passages } of records) {
    for (const { entry, label, scope } of passages) {
      if (label?.fields[0] !== 'supersedes' || scope.againstOnly || scope.isReply) continue;
      if (CONTINUES.test(entry.label ?? '')) continue;
      for (const each of [entry, ...descendants(entry)]) {
        const text = each.value;
        if (!isPlaceholder(text)) found.push({ text, paths: pathsIn(file, each, text) });
      }
    }
  }
  return found;
}
