// This file finds how a saved reply differs from what the carrier produced.
import { foldCase, foldedNameOf } from '../../common/paths.js';
import { type ReadOutput, readOutput } from '../../evidence/output/output.js';
import type { Glossary } from '../../evidence/text/glossary.js';
import { unlessUnreadable } from '../../workspace/read-text.js';
import { alignmentOf, linesMissingFrom } from './alignment.js';
import type { ThreadText } from './thread-text.js';
import type { ThreadTexts } from './thread-texts.js';
import {
  type ComparedLine,
  type ComparedText,
  comparable,
  givesVerdict,
  joined,
  mustBeKept,
  pairIn,
  comparedTextOf,
} from './compared-text.js';
import { addsToRemark, withoutSmallTalk, withoutWrapping } from './wrapping.js';

const MAX_SOURCES = 50;
/** A text this long that is saved whole is a turn of the reply, even if a later one repeats it. */
const MIN_TURN_LENGTH = 40;
const FILE_NAME = /[^\s/\\"'$]+\.[a-z]{1,8}(?=[\s"')]|$)/i;

interface Changes {
  /** These saved lines are not the carrier's. */
  foreign: ComparedLine[];
  /** These lines of the carrier's were not saved. */
  omitted: ComparedLine[];
}

/** This is how one turn of an output, or a whole report or plan, differs from its sources. */
export interface Differences extends Changes {
  file: string;
  saved: ComparedText;
  sources: ThreadText[];
  /** These are the whole sources, each read as an output. */
  originals: ReadOutput[];
  /** The carrier changed the file in a way that is not followed. */
  wasEdited: boolean;
}

/** Of two sources that hold as much, a whole one can show what was left out. */
function isBetter(source: ThreadText, other: ThreadText): boolean {
  if (source.kind !== other.kind) return source.kind === 'whole';
  return source.key.length <= other.key.length;
}

/** Chooses the fewest texts that account for the saved lines. */
function sourcesOf(saved: ComparedLine[], produced: ThreadText[]): ThreadText[] {
  const chosen: ThreadText[] = [];
  let unexplained = saved;
  while (unexplained.length > 0 && chosen.length < MAX_SOURCES) {
    let best: { source: ThreadText; gain: number } | undefined;
    for (const source of produced) {
      const gain = joined(unexplained.filter((line) => source.holds(line))).length;
      if (gain === 0 || gain < (best?.gain ?? 0)) continue;
      if (!best || gain > best.gain || isBetter(source, best.source)) best = { source, gain };
    }
    if (!best) break;
    chosen.push(best.source);
    // Short lines that are left over may be those of the same text, wrapped anew.
    unexplained = linesMissingFrom(unexplained, best.source.key);
  }
  return chosen;
}

const answersDisplacedBy = (sources: ThreadText[]): ThreadText[] =>
  sources.flatMap(({ laterAnswer, text }) =>
    laterAnswer && !sources.includes(laterAnswer) && addsToRemark(laterAnswer.text, text)
      ? laterAnswer
      : [],
  );

/** A file that is named by a variable, or not at all, may be any. */
function mayBeEditOf(edit: ThreadText, { writing, at }: ThreadText): boolean {
  if (!writing || edit.at.order <= at.order) return false;
  const names = writing.targets.flatMap((target) => FILE_NAME.exec(target)?.[0] ?? []);
  return names.length === 0 || names.some((name) => edit.text.includes(name));
}

/** An operator may repeat the carrier's verdict among the metadata, and may not make one up. */
function inventedVerdicts({ others }: ComparedText, sources: ThreadText[]): ComparedLine[] {
  return others.filter((line) => {
    const value = givesVerdict(line) ? comparable(pairIn(line)?.value ?? '') : '';
    return value !== '' && !sources.some(({ key }) => key.includes(value));
  });
}

/** This compares the parts of one saved file with a carrier's texts. */
export class Comparison {
  private readonly produced: ThreadText[];
  private readonly savedKey: string;

  constructor(
    private readonly texts: ThreadTexts,
    private readonly glossary: Glossary,
    private readonly file: string,
    savedText: string,
  ) {
    this.produced = texts.all.filter(
      ({ kind, wasReplaced }) => (kind === 'whole' || kind === 'part') && !wasReplaced,
    );
    this.savedKey = comparable(savedText);
  }

  differencesOf(saved: ComparedText): Differences {
    const sources = sourcesOf(saved.lines, this.produced);
    const edits = this.editsOf(sources);
    const originals = [...sources, ...answersDisplacedBy(sources)]
      .filter(({ kind }) => kind === 'whole')
      .flatMap(({ text }) => unlessUnreadable(() => readOutput('', text, this.glossary)) ?? []);
    const owns = originals.map(comparedTextOf);

    const [own] = owns;
    let changes =
      own && owns.length === 1 && sources.length === 1 ? this.inOrder(saved, own) : undefined;
    const isChanged = changes && changes.foreign.length + changes.omitted.length > 0;
    if (!changes || (isChanged && (edits.length > 0 || this.hasAnotherTurn(sources))))
      changes = this.inAnyOrder(saved, owns, sources, edits);
    const foreign = [...changes.foreign, ...inventedVerdicts(saved, sources)];
    return {
      ...changes,
      foreign,
      file: this.file,
      saved,
      sources,
      originals,
      wasEdited: edits.length > 0,
    };
  }

  /** Returns the calls that changed the saved file, or a file that holds a source. */
  private editsOf(sources: ThreadText[]): ThreadText[] {
    return this.texts.edits.filter(
      (edit) =>
        foldCase(edit.text).includes(foldedNameOf(this.file)) ||
        sources.some((source) => mayBeEditOf(edit, source)),
    );
  }

  private hasAnotherTurn(sources: ThreadText[]): boolean {
    return this.produced.some(
      ({ kind, key }) =>
        kind === 'whole' &&
        key.length >= MIN_TURN_LENGTH &&
        this.savedKey.includes(key) &&
        !sources.some((source) => source.key === key),
    );
  }

  private inOrder(saved: ComparedText, own: ComparedText): Changes {
    const { added, dropped } = alignmentOf(own.lines, saved.lines);
    return {
      foreign: withoutWrapping(saved.lines, new Set(linesMissingFrom(added, joined(own.others)))),
      omitted: this.omissionsOf(own, linesMissingFrom(dropped, joined(saved.others))),
    };
  }

  /** A reply that was put together from several texts has no one order to compare with. */
  private inAnyOrder(
    saved: ComparedText,
    owns: ComparedText[],
    sources: ThreadText[],
    edits: ThreadText[],
  ): Changes {
    const questions = this.texts.all.filter(
      ({ kind }) => kind === 'question' && sources.length > 1,
    );
    const isQuestion = (line: ComparedLine): boolean =>
      questions.some(({ key }) => key !== '' && line.key.endsWith(key));
    const added = linesMissingFrom(saved.lines, ...sources.map(({ key }) => key));
    // What the carrier itself took out again stands in its edit.
    const accountedFor = [this.savedKey, ...edits.map(({ key }) => key)];
    return {
      foreign: withoutWrapping(saved.lines, new Set(added.filter((line) => !isQuestion(line)))),
      omitted: owns.flatMap((own) =>
        this.omissionsOf(own, linesMissingFrom(own.lines, ...accountedFor)),
      ),
    };
  }

  private omissionsOf(own: ComparedText, dropped: ComparedLine[]): ComparedLine[] {
    const cutAway = linesMissingFrom(own.others.filter(mustBeKept), this.savedKey);
    return [
      ...withoutSmallTalk(own.lines, new Set(dropped)),
      ...withoutSmallTalk(cutAway, new Set(cutAway)),
    ];
  }
}
