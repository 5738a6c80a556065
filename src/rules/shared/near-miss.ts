import { quote, squash } from '../../common/text.js';
import type { Run } from '../../model/run.js';
import { WITHDRAWN } from '../../model/vocabulary.js';

/** Notepad adds `.txt`, and browsers ` (1)`, to a name that was typed correctly. */
export function nearMissNote({ otherNames }: Run): string {
  const name = otherNames.find(
    (each) => squash(each).startsWith('returnedoutput') && !each.includes(WITHDRAWN),
  );
  return name ? ` ${quote(name)} is there, but is not read under that name.` : '';
}
