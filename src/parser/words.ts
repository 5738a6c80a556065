// Reads the short values: closed-list words, booleans, ids, versions and carrier ids.
import { squash } from '../model/text.js';
import { splitRemark } from './inline.js';

const BOOLEAN_WORDS = new Map([
  ...['true', 'yes', '是', '是的'].map((word) => [word, 'true'] as const),
  ...['false', 'no', '否'].map((word) => [word, 'false'] as const),
]);
/** After a word and a space, only these start a remark: "returned at 14:11", but not "returned nothing". */
const UNBRACKETED_REMARK =
  /^([\w-]+)(?:\s+(?:(?:at|on|by|via|in|from|with|after|since|because)\b|\d)|\s*(?![或还])[^\0-\x7f])/i;
const MAX_READ_LENGTH = 400;
const ARROW = /\s*(?:→|⇒|->|=>)\s*/;

const inList = (words: readonly string[], text: string): string | undefined => {
  const key = squash(text);
  return words[0] === 'true' ? BOOLEAN_WORDS.get(key) : words.find((word) => word.replaceAll('_', '') === key);
};

/** The word of a closed list that a value gives, if it gives exactly one. */
export function wordIn(words: readonly string[], text: string): string | undefined {
  if (words.includes(text)) return text;
  const steps = text
    .slice(0, MAX_READ_LENGTH)
    .replace(/[`*]/g, '')
    .replace(/[(（][^()（）]*[)）](?=\s*(?:→|⇒|->|=>))/g, '');
  const [firstHead] = splitRemark(steps);
  const [head, remark] = splitRemark(ARROW.test(firstHead) ? steps.split(ARROW).at(-1)! : steps);
  if (/[?？~]/.test(head)) return undefined;
  const word = inList(words, head) ?? inList(words, UNBRACKETED_REMARK.exec(head)?.[1] ?? '');
  // A remark that is only another word of the list is a second answer.
  const other = inList(words, remark.replace(/^\W*(?:or|或)/, ''));
  return other && other !== word && !other.endsWith('_turn') ? undefined : word;
}

export const idIn = (text: string): string => splitRemark(text)[0].replace(/\\$/, '');

export function versionIn(text: string): string {
  const version = idIn(text).split(' ')[0]!;
  return /^current$/i.test(version) ? 'current' : version.replace(/^v(?=\d)/i, '');
}

/** The id that a value gives for a carrier, in lower case; empty if it gives only words. */
export function carrierIdIn(text: string): string {
  const head = idIn(text);
  if (/^\/root\/\S+$/.test(head)) return head;
  const isOneToken = /^[!-~]+$/.test(head) && /\d/.test(head) && !head.includes('://');
  const token = isOneToken
    ? head
    : (text.match(/[A-Za-z0-9][\w-]{7,}/g) ?? []).find((each) => /\d/.test(each) && /[A-Za-z]/.test(each));
  return token === undefined || /^[0-]+$/.test(token) ? '' : token.toLowerCase();
}
