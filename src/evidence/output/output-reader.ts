// This file reads the blocks of an output into its record, and marks whose each line is.
import {
  MAY_BE_METADATA,
  MAY_TELL_OF_RUN,
  OPERATOR,
  TEMPLATE_SECTION,
} from '../../language/lexicon/index.js';
import { EMPTY_BOX, type Entry, adopt, endOf, entryAt } from '../../parser/entry.js';
import { type Line, contentOf } from '../../parser/markdown/lines.js';
import { outlineOf } from '../../parser/markdown/outline.js';
import type { RecordReader } from '../records/record-reader.js';
import { RUN_SCOPE, type Scope } from '../records/scopes.js';
import type { Glossary } from '../text/glossary.js';
import { wordsOfLabel } from '../text/labels.js';
import { isHedge } from '../text/polarity.js';
import { saysLeftOut } from '../values/left-out.js';
import {
  type Block,
  answersIn,
  blocksOf,
  isIntroducedAsDemand,
  linesOfBlock,
  metadataFieldsOf,
  metadataLinesOf,
} from './blocks.js';
import type { OutputPart } from './parts.js';

/** Each line of an output has one of these marks. An aside is the participant's, but no answer. */
const REPLY = 0;
export const WRAPPER = 1;
export const ASIDE = 2;
type Mark = typeof REPLY | typeof WRAPPER | typeof ASIDE;

const PAIR_MARK = /[:：=|】]/;
/** This many lines of prose at each end of a reply are its edges. */
const EDGE_LINES = 2;

export class OutputReader {
  /** This holds each line's mark, by line number. */
  readonly marks: Uint8Array;
  /** The record already has these lines as passages. */
  private readonly read = new Set<number>();
  private participant?: string;

  constructor(
    private readonly reader: RecordReader,
    private readonly glossary: Glossary,
    lineCount: number,
  ) {
    this.marks = new Uint8Array(lineCount + 2);
  }

  readPart(part: OutputPart): void {
    const entries = outlineOf(part.outside, this.glossary.knows);
    const blocks = blocksOf(entries, this.glossary);
    const isOwnFirst = (one: Block, other: Block): number =>
      Number(other.zone === 'metadata') - Number(one.zone === 'metadata');
    this.participant ??= blocks
      .filter(({ entries }) => !entries[0]?.quoted)
      .sort(isOwnFirst)
      .find(({ participant }) => participant)?.participant;

    if (part.heading) this.mark(part.heading.number, part.heading.number, WRAPPER);
    for (const entry of entries) if (entry.level > 0) this.readHeading(entry, part, blocks);
    for (const [index, block] of blocks.entries()) this.readBlock(block, blocks[index - 1], part);
    if (part.heading) for (const { number } of part.outside) this.marks[number] = WRAPPER;
    this.readEchoes(part.inside);
  }

  /**
   * Notes the lines of the reply that may say something of the run. They can count against it, and
   * can show what was read.
   */
  readReply(lines: Line[]): void {
    const prose = lines.filter((line) => line.role === 'text' && !line.quoted);
    for (const [index, line] of prose.entries()) {
      if (this.read.has(line.number) || !MAY_TELL_OF_RUN.test(line.text)) continue;
      const isEdge = index < EDGE_LINES || index >= prose.length - EDGE_LINES;
      const entry = entryAt('line', contentOf(line), line.number, line.prefix + 1);
      const isHedged = entry.text.startsWith(EMPTY_BOX);
      this.reader.note(entry, { ...RUN_SCOPE, againstOnly: true, isReply: true, isEdge, isHedged });
    }
  }

  private readHeading(heading: Entry, part: OutputPart, blocks: Block[]): void {
    const zone = blocks.find((block) => block.heading === heading)?.zone;
    const isTemplate = zone !== 'wrapper' || TEMPLATE_SECTION.test(heading.text);
    if (zone) this.mark(heading.line, heading.lastLine, isTemplate ? WRAPPER : ASIDE);
    else if (heading.line === part.outside[0]?.number || part.heading) this.reader.note(heading);
  }

  private readBlock(block: Block, previous: Block | undefined, part: OutputPart): void {
    const { entries, zone, heading, firmFields } = block;
    const [first] = entries;
    const isFirstUnderHeading = previous?.heading !== heading;
    const isLabelled = zone === 'metadata' && (isFirstUnderHeading || firmFields.size > 0);
    if (!first || this.isQuoted(block, isLabelled, part)) return;

    const isLeftOut = heading !== undefined && saysLeftOut(wordsOfLabel(heading.label ?? ''));
    const scope: Scope = { ...RUN_SCOPE, isHedged: isIntroducedAsDemand(previous), isLeftOut };
    // Where the output has a "Participant Output" section, everything outside it is the wrapper.
    // Otherwise, a heading's section ends at its second block, unless that is a list.
    const isStillUnderHeading =
      part.heading !== undefined || isFirstUnderHeading || first.marker !== '';
    if (heading && (zone === 'read' || zone === 'field') && isStillUnderHeading) {
      this.readSection(block, heading, scope);
    } else if (part.heading && (firmFields.size > 0 || zone !== 'wrapper')) {
      const isGuessed = firmFields.size === 0 && zone !== 'metadata';
      const taken = first.form === 'quotation' ? first.children : entries;
      this.take(block, taken, { ...scope, isGuessed });
    } else if (first.form === 'matter' || this.isMetadata(block, isLabelled)) {
      this.readMetadata(block, first, isLabelled, scope);
    } else if (first.form === 'line' && (block.isEdge || zone === 'wrapper')) {
      this.readRemarks(block, first, scope);
    }
  }

  /** A reply may quote another participant's metadata, or a whole document. */
  private isQuoted(
    { participant, entries: [first] }: Block,
    isLabelled: boolean,
    part: OutputPart,
  ): boolean {
    const isAnothers =
      participant !== undefined && participant !== (this.participant ?? participant);
    if (isAnothers && (part.isWrapped || first?.quoted)) return true;
    return !isLabelled && (isAnothers || first?.form === 'quotation');
  }

  /** Reads a heading that is itself a field, with the block as its value. */
  private readSection(block: Block, heading: Entry, scope: Scope): void {
    const section = entryAt('heading', heading.text, heading.line, heading.column);
    Object.assign(section, { label: heading.label, value: heading.value, level: heading.level });
    for (const entry of block.entries) if (entry !== heading) adopt(section, entry);
    this.take(block, [section], scope);
    this.mark(...linesOfBlock(block), WRAPPER);
  }

  private readMetadata(block: Block, first: Entry, isLabelled: boolean, scope: Scope): void {
    const { entries, heading, participant } = block;
    // Words such as "As asked:" may introduce the run's own list, which is still about the run.
    const isLeadIn =
      isLabelled && entries.length === 1 && participant !== undefined && this.onlyIntroduces(first);
    this.take(block, first.form === 'quotation' || isLeadIn ? first.children : entries, scope);
    if (first.form !== 'line') this.mark(first.line, first.lastLine, WRAPPER);
    else
      for (const [start, end] of metadataLinesOf(block, this.glossary))
        this.mark(start, end, WRAPPER);
    if (first.form === 'fence' && !isLabelled)
      for (const answer of answersIn(first, this.glossary))
        this.mark(answer.line, endOf(answer), REPLY);
    if (heading?.level === 0) this.mark(heading.line, heading.line, WRAPPER);
  }

  private onlyIntroduces({ form, value, text, label }: Entry): boolean {
    return form === 'line' && value === '' && !isHedge(text) && !this.glossary.knows(label ?? '');
  }

  /**
   * Reads prose at an edge of the reply or in a closing section. It may be the participant's or the
   * operator's.
   */
  private readRemarks(block: Block, first: Entry, scope: Scope): void {
    const { entries, zone, heading } = block;
    const isOperatorNote = zone === 'wrapper' && OPERATOR.test(heading?.label ?? '');
    const isGuessed = entries.some(
      (entry) => metadataFieldsOf(entry, this.glossary, false).length > 0,
    );
    const isReply = !isOperatorNote && !first.quoted && zone !== 'metadata';
    this.take(block, entries, {
      ...scope,
      isGuessed,
      isEdge: true,
      isClosing: zone === 'wrapper',
      isOperatorNote,
      isReply,
    });
    if (zone !== 'wrapper') return;
    const isTemplate = TEMPLATE_SECTION.test(heading?.text ?? '');
    this.mark(...linesOfBlock(block), isTemplate ? WRAPPER : ASIDE);
  }

  /**
   * Several fields together are metadata anywhere. A single field, and fields that are quoted or
   * fenced, are metadata only at an edge.
   */
  private isMetadata(
    { entries: [first], firmFields, isEdge, participant }: Block,
    isLabelled: boolean,
  ): boolean {
    if (firmFields.size === 0) return false;
    if (isLabelled) return true;
    if (first?.form !== 'fence') return isEdge || (firmFields.size > 1 && !first?.quoted);
    const isReceipt =
      firmFields.has('canonical_artifact_received') || firmFields.has('source_material_received');
    return isEdge && (participant !== undefined || this.participant === undefined || isReceipt);
  }

  private take({ turnHeading }: Block, entries: Entry[], scope: Scope): void {
    for (const entry of entries)
      for (let line = entry.line; line <= endOf(entry); line++) this.read.add(line);
    this.reader.read(entries, turnHeading ? this.reader.inTurn(turnHeading, scope) : scope);
  }

  /**
   * Reads metadata that is repeated inside the reply's section. Operators wrap replies in a
   * filled-in template, so what the reply itself says of this run can still count against it.
   */
  private readEchoes(lines: Line[]): void {
    const mayBePair = ({ text, role }: Line): boolean =>
      role === 'text' && PAIR_MARK.test(text) && MAY_BE_METADATA.test(text);
    if (!lines.some(mayBePair)) return;
    for (const block of blocksOf(outlineOf(lines, this.glossary.knows), this.glossary)) {
      const [first] = block.entries;
      const isEcho =
        block.participant === undefined
          ? block.firmFields.has('turn_type')
          : block.participant === this.participant;
      if (!isEcho || !first || (first.form !== 'line' && first.form !== 'table')) continue;
      this.take(block, block.entries, { ...RUN_SCOPE, againstOnly: true });
      for (const [start, end] of metadataLinesOf(block, this.glossary))
        this.mark(start, end, WRAPPER);
    }
  }

  private mark(first: number, last: number, mark: Mark): void {
    this.marks.fill(mark, first, last + 1);
  }
}
