// This file cuts an output into blocks, and finds the fields in each. Whatever is not metadata is
// participant content, even if it quotes a field.
import { weightOf } from '../../common/text.js';
import { FIELDS, type Field } from '../../model/fields.js';
import { type Entry, descendants, endOf } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import { childrenOf } from '../../parser/markdown/outline.js';
import { turnNamedBy } from '../records/turns.js';
import type { Glossary } from '../text/glossary.js';
import { fieldOf, sectionOf } from '../text/labels.js';
import { isHedge } from '../text/polarity.js';
import { isAboutOtherSimulation } from '../values/field-values.js';
import { withoutRemark } from '../values/words.js';

/** A block is one table, one fence, or entries with no blank line between them. */
export interface Block {
  entries: Entry[];
  /** The zone is the part of the template that the block is in, and `heading` opens that part. */
  zone?: 'metadata' | 'wrapper' | 'read' | 'field';
  heading?: Entry;
  turnHeading?: Entry;
  /** The block gives these fields under labels that ordinary prose does not use. */
  firmFields: Set<Field>;
  participant?: string;
  /** Little of the reply lies between the block and the start or the end of the output. */
  isEdge: boolean;
}

const MAX_EDGE_WEIGHT = 240;
const MAX_EDGE_LINES = 3;
const MAX_HEADER_WEIGHT = 40;
const MIN_ANSWER_WEIGHT = 160;

/** A line that ends in a colon introduces what follows it. */
export const CLOSING_COLON = /[:：][\s*_]*$/;
const SENTENCE_END = /[.。!！?？]"?$/;

const entriesIn = (entry: Entry): Entry[] =>
  childrenOf(entry).length > 0 ? [entry, ...descendants(entry)] : [entry];

/**
 * Returns the fields that an entry gives as metadata. Labels such as "Summary" and "Checks" give
 * none, since a reply may have its own.
 */
export function metadataFieldsOf(
  { label, value }: Entry,
  glossary: Glossary,
  firmOnly: boolean,
): Field[] {
  const known = label === undefined ? undefined : glossary.labelOf(label);
  if (!known || (firmOnly && known.firmness === 'everyday')) return [];
  return known.fields.filter((field): field is Field => {
    if (field === undefined) return false;
    const { kind } = FIELDS[field];
    if (field === 'simulation_only' && isAboutOtherSimulation(known, value)) return false;
    return (
      known.firmness === 'exact' ||
      field === 'files_read' ||
      (kind !== 'section' && kind !== 'paths')
    );
  });
}

function zoneOf(entry: Entry, glossary: Glossary): Block['zone'] {
  if (entry.label === undefined || (entry.value !== '' && entry.level === 0)) return undefined;
  const section = sectionOf(entry.label);
  if (section === 'metadata' || (section === 'wrapper' && entry.level > 0)) return section;
  if (entry.level === 0) return undefined;
  if (fieldOf(glossary.labelOf(entry.label)) === 'files_read') return 'read';
  return metadataFieldsOf(entry, glossary, true).length > 0 ? 'field' : undefined;
}

function noteFields(block: Block, glossary: Glossary): void {
  for (const entry of block.entries.flatMap(entriesIn)) {
    for (const field of metadataFieldsOf(entry, glossary, true)) {
      block.firmFields.add(field);
      if (field === 'participant_id')
        block.participant ??= withoutRemark(plain(entry.value || (entry.children[0]?.text ?? '')));
    }
  }
}

function startsBlock(entry: Entry, before: Entry | undefined): boolean {
  if (entry.follows && before) return false;
  if (entry.form !== 'line' || before?.form !== 'line' || entry.quoted !== before.quoted)
    return true;
  // A list of pairs may have blank lines between its items.
  const isLooseList =
    entry.marker !== '' && entry.label !== undefined && before.label !== undefined;
  return entry.marker !== before.marker || (entry.afterBlank && !isLooseList);
}

/** Short pairs, such as the headers of a mail, do not begin the reply. */
const isShortPair = ({ label, value, marker }: Entry): boolean =>
  label !== undefined && marker === '' && value !== '' && weightOf(value) <= MAX_HEADER_WEIGHT;

/** Marks the blocks up to where the reply has really begun. */
function markEdge(blocks: Block[]): void {
  let weight = 0;
  let lines = 0;
  for (const block of blocks) {
    if (weight > MAX_EDGE_WEIGHT || lines > MAX_EDGE_LINES) return;
    block.isEdge = true;
    if (block.firmFields.size > 0 || (block.zone && block.zone !== 'metadata')) continue;
    for (const entry of block.entries.flatMap(entriesIn)) {
      if (isShortPair(entry)) continue;
      weight += weightOf(entry.text);
      lines += entry.text === '' || entry.follows ? 0 : 1;
    }
  }
}

/** Returns the heading of the turn that an entry is in, from that of the entry before it. */
function turnHeadingAt(
  entry: Entry,
  current: Entry | undefined,
  glossary: Glossary,
): Entry | undefined {
  if (entry.level === 0) return current;
  if (turnNamedBy(entry, glossary)) return entry;
  return entry.level <= (current?.level ?? 0) ? undefined : current;
}

export function blocksOf(entries: Entry[], glossary: Glossary): Block[] {
  const blocks: Block[] = [];
  let zone: Block['zone'];
  let heading: Entry | undefined;
  let turnHeading: Entry | undefined;
  let before: Entry | undefined;
  for (const entry of entries) {
    const opened = zoneOf(entry, glossary);
    const staysInMetadata = zone === 'metadata' && entry.level > (heading?.level ?? 0);
    if (opened || (entry.level > 0 && !staysInMetadata)) {
      zone = opened;
      heading = entry;
    }
    turnHeading = turnHeadingAt(entry, turnHeading, glossary);

    // A list that ends the reply is no part of the list under "Return metadata:".
    if (opened) before = undefined;
    const members = opened && entry.level === 0 ? childrenOf(entry) : [entry];
    for (const member of members) {
      const givesValue = opened === 'field' && member.value !== '';
      if (member.level > 0 && !givesValue) {
        before = undefined;
        continue;
      }
      if (startsBlock(member, before)) {
        const firmFields = new Set<Field>();
        blocks.push({ entries: [], zone, heading, turnHeading, firmFields, isEdge: false });
      }
      blocks.at(-1)?.entries.push(member);
      before = member;
    }
  }
  for (const block of blocks) noteFields(block, glossary);
  markEdge(blocks);
  markEdge(blocks.toReversed());
  return blocks;
}

/** Tells whether the line before a block presents it as a requirement or an example. */
export function isIntroducedAsDemand(previous: Block | undefined): boolean {
  const lead = previous?.entries.at(-1);
  return (
    lead !== undefined &&
    lead.children.length === 0 &&
    CLOSING_COLON.test(lead.text) &&
    isHedge(lead.text)
  );
}

/**
 * Returns the ranges of lines that a block's metadata takes. Prose that follows without a blank
 * line is left to the reply.
 */
export function metadataLinesOf(
  { entries, firmFields }: Block,
  glossary: Glossary,
): [number, number][] {
  const givesField = (entry: Entry): boolean =>
    entriesIn(entry).some(
      (each) => metadataFieldsOf(each, glossary, firmFields.size === 0).length > 0,
    );
  const last = entries.findLastIndex(givesField);
  const proseLines = new Set(
    entries
      .filter((entry) => entry.label === undefined && !givesField(entry))
      .map(({ line }) => line),
  );
  return entries
    .filter((entry, index) => {
      const isAmongFields =
        entry.label !== undefined && firmFields.size > 1 && (index < last || entry.marker !== '');
      return (givesField(entry) || isAmongFields) && !proseLines.has(entry.line);
    })
    .map((entry) => [entry.line, endOf(entry)]);
}

/**
 * Returns the keys of a fence that hold the participant's answer. A participant may answer in JSON
 * or YAML, and then keys with whole sentences lie beside the metadata.
 */
export function answersIn(fence: Entry, glossary: Glossary): Entry[] {
  const isAnswer = (key: Entry): boolean =>
    entriesIn(key).every((entry) => metadataFieldsOf(entry, glossary, true).length === 0);
  const answers = childrenOf(fence).filter(isAnswer);
  const sentences = answers.flatMap(entriesIn).filter(({ value }) => SENTENCE_END.test(value));
  const weight = sentences.reduce((sum, { value }) => sum + weightOf(value), 0);
  return weight >= MIN_ANSWER_WEIGHT ? answers : [];
}

export function linesOfBlock({ entries }: Block): [first: number, last: number] {
  const [first, last] = [entries[0], entries.at(-1)];
  return first && last ? [first.line, endOf(last)] : [0, 0];
}
