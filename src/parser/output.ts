import { type OutputRecord, given } from '../model/record.js';
import { Collector } from './collector.js';
import { refuseMergeConflict } from './conflicts.js';
import { contentOf } from './content.js';
import { type Entry, endOf, placeOf } from './entry.js';
import { hasAllLabels } from './labels.js';
import { type Line, linesOf } from './lines.js';
import { outlineOf } from './outline.js';
import { type Block, type OutputLayout, findEntry, layoutOf } from './output-blocks.js';
import { placeOfLine } from './records.js';
import { turnStatedBy } from './turns.js';
import { statementOf } from './values.js';

const FIELD_WORDS = /participant|simulation|execution|carrier|invocation|canonical|thread|session|agent|turn|run.?id/i;

function participantOf(block: Block): string | undefined {
  const entry = findEntry(block.fields, (each) => each.name?.field === 'participant_id');
  return entry && statementOf('', 'participant_id', entry).value;
}

const namesTurn = (block: Block): boolean =>
  block.fields.some((entry) => turnStatedBy(entry) ?? (entry.form === 'row' && entry.children.some(turnStatedBy)));

function metadataBlocks(blocks: Block[]): Block[] {
  const labelled = blocks.filter((block) => block.labelled);
  const matter = blocks.filter((block) => block.form === 'matter');
  const unlabelled = blocks.filter(
    (block) => !block.labelled && !block.inContent && block.form !== 'matter' && participantOf(block) !== undefined,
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
  return blocks.filter((block) => chosen.has(block) || (namesTurn(block) && !block.quoted && !block.inContent));
}

/** Marks the lines that belong to the wrapper: metadata, section headings, and the sections around the reply. */
function wrapperLines({ sections }: OutputLayout, metadata: Block[], lineCount: number): Uint8Array {
  const isWrapper = new Uint8Array(lineCount + 2);
  const mark = (first: number, last: number): void => void isWrapper.fill(1, first, last + 1);
  const hasContentSection = sections.some(({ name }) => name?.section === 'content');
  for (const section of sections) {
    if (section.quoted && !metadata.some((block) => block.firstLine > section.line && block.lastLine <= endOf(section)))
      continue;
    mark(section.line, section.lastLine);
    if (section.name?.section !== 'wrapper') continue;
    // Without a section of its own, the reply starts at the next heading of any level.
    for (const child of section.children) {
      if (child.form === 'heading' && !hasContentSection) break;
      mark(child.line, endOf(child));
    }
  }
  for (const block of metadata) {
    if (block.captionLine) mark(block.captionLine, block.captionLine);
    if (block.form !== 'lines') mark(block.firstLine, block.lastLine);
    else for (const entry of block.fields) mark(entry.line, endOf(entry));
  }
  return isWrapper;
}

function fenceMentionsFields(lines: Line[]): (fence: Entry) => boolean {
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
  const layout = layoutOf(outlineOf(lines), fenceMentionsFields(lines));
  const metadata = metadataBlocks(layout.blocks);

  const collector = new Collector('output', placeOfLine(file, lines[0]));
  for (const block of metadata) collector.collect(block.fields);
  refuseMergeConflict(text, lines, collector.ranges);

  // Operators wrap replies in a filled-in template, so what the reply says of this run can still count against it.
  const { record } = collector;
  const participant = given(record, 'participant_id')?.value;
  const counted = new Set(metadata);
  for (const block of layout.blocks) {
    if (counted.has(block) || block.form === 'fence' || !participant) continue;
    const isAboutRun = (participantOf(block) ?? (namesTurn(block) && !block.quoted && participant)) === participant;
    if (isAboutRun) collector.collect(block.fields, { subject: 'run', againstOnly: true });
  }

  const isWrapper = wrapperLines(layout, metadata, lines.at(-1)?.number ?? 0);
  const section = layout.sections.find(({ name }) => name?.section === 'content');
  const { content, opening } = contentOf(
    file,
    lines.filter((line) => isWrapper[line.number] === 0),
    section ? placeOf(file, section) : record.start,
  );
  record.labels = { complete: hasAllLabels(text), opening };
  record.stop ??= content.marker;
  return Object.assign(record, { content, text });
}
