// Decides whether some words show that the participant could read its artifact.
import { memoized } from '../../common/memoized.js';
import { squash } from '../../common/text.js';
import {
  ASSUMPTION,
  CONTRAST,
  FAILED_COMMAND,
  NO_TROUBLE,
  PATH_WORD,
  PROMISE,
  READ,
  READ_DENIED,
  READ_SUCCEEDED,
  RECOVERY,
} from '../../language/lexicon/index.js';
import type { Shortfall } from '../../model/statement.js';
import { clausesOf, withoutQuotations } from '../text/polarity.js';

const LEADING_LABEL = /^\w+:\s*/;

function claimIn(written: string): Shortfall | 'read' | undefined {
  const clause = NO_TROUBLE.replaceAll(written.trim(), ' ');
  if (READ_DENIED.test(clause.replace(LEADING_LABEL, ''))) return 'denial';
  if (ASSUMPTION.test(clause)) return 'assumption';
  if (PROMISE.test(clause)) return 'promise';
  return READ.test(clause) || RECOVERY.test(clause) ? 'read' : undefined;
}

/**
 * Returns why a sentence is no evidence of a read, or undefined if it is evidence. The last clause
 * that tells of success or failure decides.
 */
export const shortfallOfReading = memoized((words: string): Shortfall | undefined => {
  const claims = clausesOf(CONTRAST.replaceAll(withoutQuotations(words), ',')).map(claimIn);
  const last = claims.findLast((claim) => claim === 'read' || claim === 'denial');
  if (last) return last === 'read' ? undefined : last;
  const doubt = claims.find((claim) => claim === 'assumption' || claim === 'promise');
  if (doubt) return doubt;

  return squash(PATH_WORD.replaceAll(words, ' ')) === '' ? 'path' : undefined;
});

/** Returns how the read in a line of a log ended, if the line says so. */
export function outcomeOfRead(words: string): 'denial' | 'read' | undefined {
  if (claimIn(words) === 'denial' || FAILED_COMMAND.test(words)) return 'denial';
  return READ_SUCCEEDED.test(words) ? 'read' : undefined;
}
