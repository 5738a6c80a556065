// A result does not become sound by being copied into another file first.
import { splitLines } from '../../common/text.js';
import { DERIVED_FROM } from '../../language/lexicon/index.js';
import type { Place } from '../../model/place.js';
import type { WrittenPath } from '../../model/statement.js';
import { findAdmitted } from '../text/polarity.js';
import { filesIn } from '../text/sentences.js';

/** A file says where it comes from near its top. */
const MAX_OPENING_LENGTH = 1000;

/**
 * Returns the files that a text says it was made from. Each gets `place`, which is where a run
 * names that text.
 */
export function sourcesOfText(text: string, place: Place): WrittenPath[] {
  return splitLines(text.slice(0, MAX_OPENING_LENGTH))
    .filter((line) => findAdmitted(DERIVED_FROM, line).length > 0)
    .flatMap((line) => filesIn(line, place))
    .map((path) => ({ ...path, place }));
}
