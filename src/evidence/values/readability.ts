// Whether some words show that the participant could read its artifact.
import {
  ASSUMPTION,
  FAILED_COMMAND,
  READ_SUCCEEDED,
  NO_TROUBLE,
  PATH_WORD,
  PROMISE,
  READ,
  READ_DENIED,
  RECOVERY,
} from '../../language/lexicon/index.js';
import { memoized } from '../../model/memoized.js';
import type { Shortfall } from '../../model/statement.js';
import { squash } from '../../model/text.js';
import { clausesOf, withoutQuotations } from '../polarity.js';

function findingIn(written: string): Shortfall | 'read' | undefined {
  let clause = written.trim();
  for (const { text } of NO_TROUBLE.findAll(clause)) clause = clause.replace(text, ' ');
  if (READ_DENIED.test(clause.replace(/^\w+:\s*/, ''))) return 'denial';
  if (ASSUMPTION.test(clause)) return 'assumption';
  if (PROMISE.test(clause)) return 'promise';
  return READ.test(clause) || RECOVERY.test(clause) ? 'read' : undefined;
}

/** Why a sentence's words are no evidence of a read, if they are none. The last word on success or failure decides. */
export const shortfallOfReading = memoized((words: string): Shortfall | undefined => {
  const findings = clausesOf(withoutQuotations(words).replace(/\bbut\b|但/gi, ',')).map(findingIn);
  const last = findings.findLast((finding) => finding === 'read' || finding === 'denial');
  if (last) return last === 'read' ? undefined : last;
  const doubt = findings.find((finding) => finding === 'assumption' || finding === 'promise');
  if (doubt) return doubt;

  let rest = words;
  for (const { text } of PATH_WORD.findAll(words)) rest = rest.replace(text, ' ');
  return squash(rest) === '' ? 'path' : undefined;
});

/** How a read that a log's line tells of ended, if the line says. */
export function outcomeOfRead(words: string): 'denial' | 'read' | undefined {
  if (findingIn(words) === 'denial' || FAILED_COMMAND.test(words)) return 'denial';
  return READ_SUCCEEDED.test(words) ? 'read' : undefined;
}
