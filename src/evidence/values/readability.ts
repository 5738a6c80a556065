// Whether some words show that the participant could read its artifact.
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

function findingIn(written: string): Shortfall | 'read' | undefined {
  const clause = NO_TROUBLE.replaceAll(written.trim(), ' ');
  if (READ_DENIED.test(clause.replace(/^\w+:\s*/, ''))) return 'denial';
  if (ASSUMPTION.test(clause)) return 'assumption';
  if (PROMISE.test(clause)) return 'promise';
  return READ.test(clause) || RECOVERY.test(clause) ? 'read' : undefined;
}

/** Why a sentence's words are no evidence of a read, if they are none. The last word on success or failure decides. */
export const shortfallOfReading = memoized((words: string): Shortfall | undefined => {
  const findings = clausesOf(CONTRAST.replaceAll(withoutQuotations(words), ',')).map(findingIn);
  const last = findings.findLast((finding) => finding === 'read' || finding === 'denial');
  if (last) return last === 'read' ? undefined : last;
  const doubt = findings.find((finding) => finding === 'assumption' || finding === 'promise');
  if (doubt) return doubt;

  return squash(PATH_WORD.replaceAll(words, ' ')) === '' ? 'path' : undefined;
});

/** How a read that a log's line tells of ended, if the line says. */
export function outcomeOfRead(words: string): 'denial' | 'read' | undefined {
  if (findingIn(words) === 'denial' || FAILED_COMMAND.test(words)) return 'denial';
  return READ_SUCCEEDED.test(words) ? 'read' : undefined;
}
