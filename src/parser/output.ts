import { type OutputRecord, given } from '../model/record.js';
import { Collector } from './collector.js';
import { refuseMergeConflict } from './conflicts.js';
import { contentOf } from './content.js';
import { type Entry, endOf, placeOf } from './entry.js';
import { hasAllLabels } from './labels.js';
import { type Line, linesOf } from './lines.js';
import { outlineOf } from './outline.js';
import { type Block, OutputLayout, findEntry, namesTurn } from './output-blocks.js';
import { openingLabel, placeOfLine } from './records.js';
import { statementOf } from './values.js';

const FIELD_WORDS = /participant|simulation|execution|carrier|invocation|canonical|thread|session|agent|turn|run.?id/i;

function participantOf(block: Block): string | undefined {
  const entry = findEntry(block.fields, (each) => each.name?.field === 'participant_id');
  return entry && statementOf('', 'participant_id', entry).value;
}

const isTurn = (block: Block): boolean =>
  !block.quoted && (block.turnHeading ?? findEntry(block.fields, namesTurn)) !== undefined;

function metadataBlocks(blocks: Block[]): Block[] {
  const labelled = blocks.filter((block) => block.label);
  const matter = blocks.filter((block) => block.form === 'matter');
  const unlabelled = blocks.filter(
    (block) => !block.label && !block.inContent && block.form !== 'matter' && participantOf(block) !== undefined,
  );
  const saysWho = matter.some(({ fields }) =>
    findEntry(fields, ({ name }) => /^(participant_id|simulation_only)$/.test(name?.field ?? '')),
  );

  // A labelled block in a blockquote, or for another participant inside the reply, is quoted material
  // wherever the output has metadata of its own.
  const hasOwn = saysWho || [...labelled, ...unlabelled].some((block) => !block.quoted);
  const own = labelled.filter((block) => !(hasOwn && block.quoted && (block.inContent || block !== blocks[0])));
  const participant = [...matter, ...own].map(participantOf).find(Boolean);
  const counted = own.filter((block) => !block.inContent || (participantOf(block) ?? participant) === participant);

  const chosen = new Set([...matter, ...(saysWho || counted.length > 0 ? counted : unlabelled)]);
  return blocks.filter((block) => chosen.has(block) || (!block.inContent && isTurn(block)));
}

/** Operators wrap replies in a filled-in template, so what the reply says of this run can still count against it. */
const isEcho = (block: Block, participant: string): boolean =>
  block.form !== 'fence' && (participantOf(block) ?? (isTurn(block) && participant)) === participant;

/** The lines that are not the participant's: fields, section headings, and the sections around the reply. */
function wrapperLines({ sections, hasContentSection }: OutputLayout, blocks: Block[], lineCount: number): Uint8Array {
  const isWrapper = new Uint8Array(lineCount + 2);
  const mark = (first: number, last: number): void => void isWrapper.fill(1, first, last + 1);
  const labels = new Map(blocks.map(({ label, inContent }) => [label, inContent]));
  for (const entry of sections) {
    if (entry.quoted && !labels.has(entry)) continue;
    mark(entry.line, entry.lastLine);
    const { section } = entry.name!;
    if (section !== 'wrapper' && !(section === 'metadata' && hasContentSection && labels.get(entry) === false))
      continue;
    // Without a section of its own, the reply starts at the next heading of any level.
    for (const child of entry.children) {
      if (child.form === 'heading' && !hasContentSection) break;
      mark(child.line, endOf(child));
    }
  }
  for (const { ranges } of blocks) for (const [first, last] of ranges) mark(first, last);
  return isWrapper;
}

/** Tells, without reading it, whether a fence has a line that could be a field. Fences are asked about in order. */
function fenceFilter(lines: Line[]): (fence: Entry) => boolean {
  let index = 0;
  return ({ line, lastLine }) => {
    while (lines[index]!.number < line) index++;
    for (let next = index; (lines[next]?.number ?? Infinity) <= lastLine; next++) {
      if (/[:：]/.test(lines[next]!.text) && FIELD_WORDS.test(lines[next]!.text)) return true;
    }
    return false;
  };
}

/** Reads an output, keeping its metadata apart from what the participant wrote. */
export function parseOutput(file: string, text: string): OutputRecord {
  const lines = linesOf(text);
  const layout = new OutputLayout(outlineOf(lines), fenceFilter(lines));
  const collector = new Collector('output', placeOfLine(file, lines[0]));
  const { record } = collector;
  const collect = ({ turnHeading, fields }: Block, againstOnly: boolean): void =>
    turnHeading
      ? collector.collectTurn(turnHeading, fields, { subject: 'run', againstOnly })
      : collector.collect(fields, { subject: 'run', againstOnly });

  const metadata = new Set(metadataBlocks(layout.blocks));
  for (const block of metadata) collect(block, false);
  refuseMergeConflict(text, lines, collector.ranges);
  const participant = given(record, 'participant_id')?.value;
  const echoes = layout.blocks.filter(
    (block) => participant !== undefined && !metadata.has(block) && isEcho(block, participant),
  );
  for (const block of echoes) collect(block, true);

  const isWrapper = wrapperLines(layout, [...metadata, ...echoes], lines.at(-1)?.number ?? 0);
  const section = layout.sections.find(({ name }) => name?.section === 'content');
  const rest = lines.filter((line) => isWrapper[line.number] === 0);
  const { content, opening } = contentOf(file, rest, section ? placeOf(file, section) : record.start);
  const inMatter =
    lines[0]?.role === 'open'
      ? openingLabel(
          file,
          lines.filter(({ role }) => role === 'matter'),
        )
      : undefined;
  record.labels = { complete: hasAllLabels(text, lines), opening: opening ?? inMatter };
  record.stop ??= content.marker;
  return Object.assign(record, { content, text });
}
