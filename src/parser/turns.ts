import type { Turn } from '../model/record.js';
import { TURN_TYPES, type TurnType } from '../model/vocabulary.js';
import { type Entry, descendants, placeOf } from './entry.js';
import { MAX_LABEL_LENGTH } from './names.js';
import { childrenOf } from './outline.js';
import { pathsIn } from './path-values.js';
import { statementOf } from './values.js';

const TURN_NAME = /(review|planning|comparison)\\?[-_ ]?turn/i;
/** A line that only announces a turn: `**Turn 2 — planning_turn**`. */
const TURN_LABEL =
  /^[*_`]*(?:turn ?\d+|第.轮)?[\s*_`:：—–(（-]*(?:review|planning|comparison)\\?_turn[\s*_`:：)）]*(?:[(（].*[)）][*_]*)?$/i;
const SESSION_KEY = /^(?:child)?(?:session|thread)(?:id)?$|^(?:子会话|会话|线程)/;
const OUTPUT_KEY = /^(?:turn)?outputs?(?:paths?|files?)?$|^(?:产出|输出)/;

const turnIn = (text: string): TurnType | undefined => {
  const word = TURN_NAME.exec(text)?.[1]?.toLowerCase();
  return TURN_TYPES.find((type) => type === `${word}_turn`);
};

function firstTextUnder(entry: Entry): string {
  const [first] = childrenOf(entry);
  return first ? first.text || firstTextUnder(first) : '';
}

/** The turn that an entry states: as `turn_type`, as a mode, or as a label on a line of its own. */
export function turnStatedBy(entry: Entry): TurnType | undefined {
  const field = entry.name?.field;
  if (field !== 'turn_type' && field !== 'invocation_mode') {
    const mayBeLabel =
      !field && entry.form === 'line' && entry.text.length < MAX_LABEL_LENGTH && entry.text.includes('urn');
    if (!mayBeLabel) return undefined;
    return TURN_LABEL.test(entry.text) && !turnHeadedBy(entry)
      ? turnIn(entry.text)
      : /^(?:type|轮次)$/.test(entry.name?.key ?? '')
        ? turnIn(entry.value)
        : undefined;
  }
  const text = entry.value || firstTextUnder(entry);
  const isShortName = field === 'turn_type' && /^\W*(?:review|planning|comparison)\W*$/i.test(text);
  return turnIn(isShortName ? `${text.replace(/\W/g, '')}_turn` : text);
}

/** The turn that an entry is the heading or key of. */
export function turnHeadedBy(entry: Entry): TurnType | undefined {
  if (entry.children.length === 0 || !entry.name || entry.name.field) return undefined;
  return turnIn(entry.form === 'heading' ? entry.text : entry.name.key);
}

/** Splits siblings into one block per turn that they state. A block starts after a blank line, or at the statement. */
export function turnBlocks(siblings: Entry[]): { stated?: Entry; entries: Entry[] }[] {
  const blocks: { stated?: Entry; entries: Entry[] }[] = [{ entries: [] }];
  let sinceBlank = 0;
  for (const entry of siblings) {
    let block = blocks.at(-1)!;
    if (entry.afterBlank) sinceBlank = block.entries.length;
    const type = turnStatedBy(entry);
    if (type && block.stated && type !== turnStatedBy(block.stated)) {
      const cut = sinceBlank > block.entries.indexOf(block.stated) ? sinceBlank : block.entries.length;
      blocks.push((block = { entries: block.entries.splice(cut) }));
      sinceBlank = 0;
    }
    if (type) block.stated ??= entry;
    block.entries.push(entry);
  }
  return blocks;
}

export function turnOf(file: string, type: TurnType, naming: Entry, block: Entry[]): Turn {
  const turn: Turn = { type, place: placeOf(file, naming), outputs: [], references: [], text: '' };
  for (const entry of block) {
    // A heading inside the block may be another turn's.
    if (entry.form === 'heading' || turnHeadedBy(entry)) continue;
    const all = [entry, ...descendants(entry)];
    const isOutput = OUTPUT_KEY.test(entry.name?.key ?? '');
    for (const each of all) {
      const key = each.name?.key ?? '';
      if (SESSION_KEY.test(key) || each.name?.field === 'agent_id') {
        const session = statementOf(file, 'child_session_id', each);
        const outranks = !turn.session || each.name?.field === 'child_session_id' || each.name?.field === 'agent_id';
        if (session.value && outranks) turn.session = session;
      } else if (!each.name?.field) {
        const paths = pathsIn(file, each, each.value).filter((path) => path.certain);
        if (isOutput || OUTPUT_KEY.test(key)) turn.outputs.push(...paths);
        else {
          turn.references.push(...paths);
          turn.text += `${key} ${each.value}\n`;
        }
      }
    }
  }
  return turn;
}
