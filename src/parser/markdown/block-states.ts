import { MAX_NESTING } from '../../model/vocabulary.js';
import { type BlockRole, step } from './remark.js';

/** Where remark stands after some lines, with every answer that it has given from there. */
export interface BlockState {
  prelude: string;
  edges: Map<string, Edge>;
}

export interface Edge {
  role: BlockRole;
  quoted: boolean;
  next: BlockState;
}

const states = new Map<string, BlockState>();

function stateFor(prelude: string): BlockState {
  let state = states.get(prelude);
  if (!state) states.set(prelude, (state = { prelude, edges: new Map() }));
  return state;
}

export const START = stateFor('');

/** What a masked line is in some state. remark is asked the first time, and its answer is kept. */
export function follow(state: BlockState, mask: string): Edge {
  const known = state.edges.get(mask);
  if (known) return known;
  const [role, quoted, prelude] = step(state.prelude, mask);
  const edge = { role, quoted, next: stateFor(prelude) };
  state.edges.set(mask, edge);
  return edge;
}

const MARKERS = /(?:[ \t>]|[-+*](?=[ \t]|$)|\d{1,9}[.)](?=[ \t]|$)){0,300}/y;
const INLINE_START = /^(?:\*\*?|`)[^-=*_`\s]/;
/** remark slows down sharply with depth, so a line with more markers and indentation than this is not put to it. */
export const MAX_PREFIX = 64;

/** Whether a line that starts with this character can be anything but paragraph text. */
const STRUCTURAL = new Uint8Array(128);
for (const character of ' \t>-+*0123456789#`~=_') STRUCTURAL[character.charCodeAt(0)] = 1;

/** How many characters of a line are indentation, quote marks and list markers. */
export function prefixLength(text: string): number {
  if (STRUCTURAL[text.charCodeAt(0)] !== 1) return 0;
  MARKERS.lastIndex = 0;
  MARKERS.test(text);
  return MARKERS.lastIndex;
}

export const isTooDeep = (text: string, prefix: number): boolean =>
  text.slice(0, prefix).replace(/[\s\d]/g, '').length > MAX_NESTING;

export function expandTabs(text: string): string {
  let added = 0;
  return text.replace(/\t/g, (_, index: number) => {
    const width = 4 - ((index + added) % 4);
    added += width - 1;
    return ' '.repeat(width);
  });
}

function maskOfContent(content: string): string {
  if (/^#{1,6}(?:[ \t]|$)/.test(content)) return '#';
  const fence = /^(?:(`{3,})(?=[^`]*$)|(~{3,}))\s*(\S)?/.exec(content);
  return fence ? (fence[1] ?? fence[2])!.slice(0, MAX_NESTING) + (fence[3] ? 'x' : '') : 'x';
}

/** A line reduced to what decides its place in the block structure. */
export function maskOf(text: string, prefix: number): string {
  const first = text.charCodeAt(prefix);
  const plain = prefix < text.length && STRUCTURAL[first] !== 1;
  // The usual lines, without the work below: a list item or heading, and text that opens with emphasis or a code span.
  const opensText = plain || (prefix <= 2 && INLINE_START.test(text.slice(prefix, prefix + 3)));
  if (opensText && prefix === 0) return 'x';
  if (opensText && prefix === 2 && text[1] === ' ' && '-*+'.includes(text[0]!)) return '- x';
  if (prefix === 0 && (text.startsWith('## ') || text.startsWith('### '))) return '#';

  const content = text.slice(prefix);
  // Rules, underlines and empty items depend on their exact characters.
  const punctuationOnly = !plain && /^[-=*_ \t]*$/.test(content);
  const markers = text
    .slice(0, prefix)
    .replace(/\d+/g, (number) => (number === '1' ? number : '2'.repeat(number.length)));
  const mask = punctuationOnly
    ? markers + content.replace(/([-=*_])\1{3,}/g, '$1$1$1').slice(0, MAX_NESTING)
    : markers.replace(/[+*]/g, '-') + (plain ? 'x' : maskOfContent(content));
  return (mask.includes('\t') ? expandTabs(mask) : mask).trimEnd();
}
