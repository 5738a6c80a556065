// Works out which entries belong to which Local CCRA turn, and what each turn names.
import { squash } from '../../common/text.js';
import { REPORT, TURN_TRANSLATIONS, TURN_WORD } from '../../language/lexicon/index.js';
import type { Field } from '../../model/fields.js';
import type { OutputRecord, Turn } from '../../model/record.js';
import type { Evidence } from '../../model/run.js';
import { FILE_NAMES, NEXT_TURN, TURN_TYPES, type TurnType } from '../../model/vocabulary.js';
import { type Entry, placeOf, textWithLabel } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import { childrenOf } from '../../parser/markdown/outline.js';
import type { Glossary } from '../text/glossary.js';
import { fieldOf } from '../text/labels.js';
import { type Passage, type ReadRecord, addStatement } from '../text/passages.js';
import { setReading } from '../values/field-values.js';
import { idsIn } from '../values/id-subjects.js';
import { pathsIn } from '../values/path-values.js';
import { isPlaceholder } from '../values/placeholders.js';
import { translationsIn } from '../values/words.js';

const MAX_NAMING_LENGTH = 60;
const CAMEL_CASE_JOINT = /([a-z])([A-Z])/g;
const NUMBER_OR_EXTENSION = /^\d+|\.md$/g;
const REPORT_NAME = squash(FILE_NAMES.report.replace(NUMBER_OR_EXTENSION, ''));
const OUTPUT_FIELDS = new Set<Field | undefined>([
  'returned_output_path',
  'output_contract',
  'files_written',
]);

function turnNamedIn(written: string): TurnType | undefined {
  const text = plain(written.slice(0, MAX_NAMING_LENGTH)).replace(CAMEL_CASE_JOINT, '$1 $2');
  const named = translationsIn(TURN_TRANSLATIONS, text);
  return named.length === 1 ? TURN_TYPES.find((type) => type === named[0]) : undefined;
}

/**
 * Returns the turn that an entry names: as its type or mode, as a heading or key, or in the words
 * that open its line.
 */
export function turnNamedBy(entry: Entry, glossary: Glossary): TurnType | undefined {
  const field = fieldOf(glossary.labelOfEntry(entry));
  const isTyped = field === 'turn_type' || field === 'invocation_mode';
  if (field && !isTyped) return undefined;
  // A key such as `planning_turn: null` says that there was no such turn.
  if (!field && entry.value !== '' && isPlaceholder(plain(entry.value))) return undefined;
  const written = isTyped
    ? entry.value || (childrenOf(entry)[0]?.text ?? '')
    : textWithLabel(entry);
  if (field !== 'turn_type' && !TURN_WORD.test(written)) return undefined;
  return turnNamedIn(written);
}

export interface TurnBlock {
  naming?: { entry: Entry; type: TurnType };
  entries: Entry[];
}

/** Tells whether an entry that names a turn has the turn's facts under it, and not beside it. */
function holdsWholeTurn({ level, label, children }: Entry, glossary: Glossary): boolean {
  if (level > 0 || children.length > 1) return true;
  return children.length > 0 && !glossary.knows(label ?? '');
}

/**
 * Splits siblings into one block for each turn that they name. A block starts after a blank line,
 * or at the name.
 */
export function turnBlocks(siblings: Entry[], glossary: Glossary): TurnBlock[] {
  let block: TurnBlock = { entries: [] };
  const blocks = [block];
  let paragraphStart = 0;
  for (const entry of siblings) {
    const type = turnNamedBy(entry, glossary);
    const isWholeTurn = type !== undefined && holdsWholeTurn(entry, glossary);
    if (isWholeTurn || entry.level > 0) {
      block = { entries: [] };
      blocks.push({ naming: type && { entry, type }, entries: [entry] }, block);
      paragraphStart = 0;
      continue;
    }
    if (entry.afterBlank) paragraphStart = block.entries.length;
    if (type && block.naming && type !== block.naming.type) {
      const cut =
        paragraphStart > block.entries.indexOf(block.naming.entry)
          ? paragraphStart
          : block.entries.length;
      block = { entries: block.entries.splice(cut) };
      blocks.push(block);
      paragraphStart = 0;
    }
    if (type) block.naming ??= { entry, type };
    block.entries.push(entry);
  }
  return blocks;
}

export function newTurn(record: ReadRecord, type: TurnType, naming: Entry): Turn {
  const turn: Turn = {
    type,
    place: placeOf(record.file, naming),
    outputs: [],
    references: [],
    refersToReport: false,
  };
  record.turns.push(turn);
  return turn;
}

function addFiles(record: ReadRecord, turn: Turn, passage: Passage): void {
  const { entry, field, label } = passage;
  const paths = pathsIn(record.file, entry, entry.value).filter((path) => path.certain);
  if (!OUTPUT_FIELDS.has(field)) {
    turn.references.push(...paths);
    turn.refersToReport ||= REPORT.test(passage.wording);
  } else if (label?.firmness !== 'exact') turn.outputs.push(...paths);
}

function addSessions(record: ReadRecord, turn: Turn, { entry, scope, sentences }: Passage): void {
  for (const sentence of sentences) {
    const id = idsIn(sentence).find(({ subject }) => subject === 'run')?.id;
    if (!id) continue;
    // One line may go on to tell of the next turn.
    const type = turn.session && turnNamedIn(sentence.words);
    const owner = type && type !== turn.type ? newTurn(record, type, entry) : turn;
    owner.session ??= addStatement(record, 'child_session_id', setReading(id), sentence, {
      ...scope,
      turn: owner,
    });
  }
}

/** Gives each turn of a record its files, and a session from the prose if no label gave one. */
export function completeTurns(record: ReadRecord): void {
  if (record.turns.length === 0) return;
  for (const passage of record.passages) {
    const { turn, subject } = passage.scope;
    if (!turn || subject === 'operator' || subject === 'earlier') continue;
    addFiles(record, turn, passage);
    if (!passage.label?.fields.length) addSessions(record, turn, passage);
  }
}

/** Returns the lines of the reply from where a turn begins, if the output holds that turn. */
function replyFrom({ place }: Turn, output: OutputRecord | undefined): string[] {
  if (place.file !== output?.file) return [];
  const { lines } = output.reply;
  const divider = lines.findLast(({ text, number }) => text === NEXT_TURN && number < place.line);
  const start = divider?.number ?? place.line;
  return lines.filter(({ number }) => number > start).map(({ text }) => text);
}

/**
 * Tells whether a run's planning turn refers to the review's report, in its record, its reply, its
 * plan or its prompt.
 */
export function refersToReport(
  { turns, output, plan, prompt }: Pick<Evidence, 'turns' | 'output' | 'plan' | 'prompt'>,
  named: readonly string[],
): boolean {
  const planning = turns.filter(({ type }) => type === 'planning_turn');
  if (planning.length === 0) return false;
  const refersByItself = (turn: Turn): boolean =>
    turn.refersToReport ||
    turn.references.some(({ text }) => text.endsWith(FILE_NAMES.output)) ||
    replyFrom(turn, output).some((line) => REPORT.test(line));
  if (planning.some(refersByItself) || plan?.text.includes(FILE_NAMES.output)) return true;
  return [plan?.text, prompt?.text, ...named].some((text) =>
    squash(text ?? '').includes(REPORT_NAME),
  );
}
