// Local CCRA's turns: which entries belong to which, and what each names.
import { squash } from '../../common/text.js';
import { REPORT, TURN_TRANSLATIONS, TURN_WORD } from '../../language/lexicon/index.js';
import type { Field } from '../../model/fields.js';
import type { Turn } from '../../model/record.js';
import { FILE_NAMES, NEXT_TURN, TURN_TYPES, type TurnType } from '../../model/vocabulary.js';
import { type Entry, placeOf, wordingOf } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import { childrenOf } from '../../parser/markdown/outline.js';
import type { ReadEvidence } from '../run/gather.js';
import type { Glossary } from '../text/glossary.js';
import { fieldOf } from '../text/labels.js';
import { type ReadRecord, state } from '../text/passages.js';
import { set } from '../values/field-values.js';
import { idsIn } from '../values/id-subjects.js';
import { pathsIn } from '../values/path-values.js';
import { isPlaceholder } from '../values/placeholders.js';
import { translationsIn } from '../values/words.js';

const MAX_NAMING_LENGTH = 60;
const OUTPUT_FIELDS = new Set<Field | undefined>([
  'returned_output_path',
  'output_contract',
  'files_written',
]);

function turnNamedIn(written: string): TurnType | undefined {
  const text = plain(written.slice(0, MAX_NAMING_LENGTH)).replace(/([a-z])([A-Z])/g, '$1 $2');
  const named = translationsIn(TURN_TRANSLATIONS, text);
  return named.length === 1 ? TURN_TYPES.find((type) => type === named[0]) : undefined;
}

/** The turn that an entry names: as its type or mode, as a heading or key, or in the words that open its line. */
export function turnNamedBy(entry: Entry, glossary: Glossary): TurnType | undefined {
  const field = fieldOf(entry.label === undefined ? undefined : glossary.labelOf(entry.label));
  const isTyped = field === 'turn_type' || field === 'invocation_mode';
  if (field && !isTyped) return undefined;
  // A key such as `planning_turn: null` says that there was none.
  if (!field && entry.value !== '' && isPlaceholder(plain(entry.value))) return undefined;
  const written = isTyped ? entry.value || (childrenOf(entry)[0]?.text ?? '') : wordingOf(entry);
  if (field !== 'turn_type' && !TURN_WORD.test(written)) return undefined;
  return turnNamedIn(written);
}

export interface TurnBlock {
  naming?: { entry: Entry; type: TurnType };
  entries: Entry[];
}

/** Splits siblings into one block for each turn that they name. A block starts after a blank line, or at the name. */
export function turnBlocks(siblings: Entry[], glossary: Glossary): TurnBlock[] {
  let block: TurnBlock = { entries: [] };
  const blocks = [block];
  let sinceBlank = 0;
  for (const entry of siblings) {
    const type = turnNamedBy(entry, glossary);
    const isWholeTurn =
      type !== undefined &&
      (entry.level > 0 ||
        entry.children.length > 1 ||
        (!glossary.knows(entry.label ?? '') && entry.children.length > 0));
    if (isWholeTurn || entry.level > 0) {
      block = { entries: [] };
      blocks.push({ naming: type && { entry, type }, entries: [entry] }, block);
      sinceBlank = 0;
      continue;
    }
    if (entry.afterBlank) sinceBlank = block.entries.length;
    if (type && block.naming && type !== block.naming.type) {
      const cut =
        sinceBlank > block.entries.indexOf(block.naming.entry) ? sinceBlank : block.entries.length;
      block = { entries: block.entries.splice(cut) };
      blocks.push(block);
      sinceBlank = 0;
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

/** Gives each turn of a record its files, and the session that a sentence names where no label did. */
export function completeTurns(record: ReadRecord): void {
  if (record.turns.length === 0) return;
  for (const passage of record.passages) {
    const { entry, scope, field } = passage;
    const { turn } = scope;
    if (!turn || scope.subject === 'operator' || scope.subject === 'earlier') continue;
    const paths = pathsIn(record.file, entry, entry.value).filter((path) => path.certain);
    if (OUTPUT_FIELDS.has(field))
      turn.outputs.push(...(passage.label?.firmness === 'exact' ? [] : paths));
    else {
      turn.references.push(...paths);
      turn.refersToReport ||= REPORT.test(passage.wording);
    }

    for (const sentence of passage.label?.fields.length ? [] : passage.sentences) {
      const id = idsIn(sentence).find(({ subject }) => subject === 'run')?.id;
      if (!id) continue;
      // One line may go on to tell of the next turn.
      const type = turn.session && turnNamedIn(sentence.words);
      const told = type && type !== turn.type ? newTurn(record, type, entry) : turn;
      told.session ??= state(record, 'child_session_id', set(id), sentence, {
        ...scope,
        turn: told,
      });
    }
  }
}

/** Whether a run's planning turn refers to the review's report, in its record, its prompt, its plan or its own words. */
export function refersToReport(
  { turns, output, plan, prompt }: ReadEvidence,
  named: readonly string[],
): boolean {
  const planning = turns.filter(({ type }) => type === 'planning_turn');
  if (planning.length === 0) return false;
  const laterLines = planning.flatMap(({ place }) => {
    const lines = place.file === output?.file ? output.reply.lines : [];
    const start =
      lines.findLast(({ text, number }) => text === NEXT_TURN && number < place.line)?.number ??
      place.line;
    return lines.filter(({ number }) => number > start).map(({ text }) => text);
  });
  const reportName = squash(FILE_NAMES.report.replace(/^\d+|\.md$/g, ''));
  return (
    planning.some(
      (turn) =>
        turn.refersToReport || turn.references.some(({ text }) => text.endsWith(FILE_NAMES.output)),
    ) ||
    laterLines.some((line) => REPORT.test(line)) ||
    (plan?.text.includes(FILE_NAMES.output) ?? false) ||
    [plan?.text, prompt?.text, ...named].some((text) => squash(text ?? '').includes(reportName))
  );
}
