import type { InputDigests } from '../../model/statement.js';

const DIGEST = /(?<![\w/\\.-])[0-9a-f]{64}(?![\w/\\]|\.\w)/i;
const DIGEST_OF_REPLY = /its run's reply: ([0-9a-f]{64})/;

/** Returns the digests that follow a path on its line, before any of the `others` there. */
export function digestsBeside(
  path: string,
  line: string,
  others: readonly { text: string }[] = [],
): InputDigests | undefined {
  const start = line.indexOf(path);
  const rest = line.slice(start + path.length);
  const match = start < 0 ? null : DIGEST.exec(rest);
  if (!match) return undefined;
  const between = rest.slice(0, match.index);
  if (others.some(({ text }) => text !== path && between.includes(text))) return undefined;
  return { sha256: match[0].toLowerCase(), reply: DIGEST_OF_REPLY.exec(rest)?.[1] };
}
