// This file finds how a saved reply differs from what the carrier produced.
import { diffArrays } from 'diff';
import { readOutput } from '../../evidence/output/output.js';
import type { Glossary } from '../../evidence/text/glossary.js';
import { unlessUnreadable } from '../../workspace/read-text.js';
import type { Source, Sources } from './sources.js';
import { type ComparedLine, type Wording, isProse, joined, wordingOf } from './wording.js';
import { withoutSmallTalk, withoutWrapping } from './wrapping.js';

/** Past this many changed lines, their order is not compared. */
const MAX_EDITS = 2000;
const MAX_SOURCES = 50;
/** A text this long that is saved whole is a turn of the reply, even if a later one repeats it. */
const MIN_TURN_LENGTH = 40;

export interface Differences {
  /** The saved lines came from these. */
  sources: Source[];
  /** These saved lines are not the carrier's. */
  foreign: ComparedLine[];
  /** These lines of the carrier's were not saved. */
  omitted: ComparedLine[];
}

/** A stretch of the carrier's text stands where a stretch of the saved one does. */
interface Stretch {
  own: ComparedLine[];
  saved: ComparedLine[];
}

/** Of two sources that hold as much, a whole one can show what was left out. */
function isBetter(source: Source, other: Source): boolean {
  if (source.kind !== other.kind) return source.kind === 'whole';
  return source.key.length <= other.key.length;
}

/** Chooses the fewest texts that account for the saved lines. */
function sourcesOf(saved: ComparedLine[], produced: Source[]): Source[] {
  const chosen: Source[] = [];
  let unexplained = saved;
  while (unexplained.length > 0 && chosen.length < MAX_SOURCES) {
    let best: { source: Source; gain: number } | undefined;
    for (const source of produced) {
      const gain = joined(unexplained.filter((line) => source.holds(line))).length;
      if (gain === 0 || gain < (best?.gain ?? 0)) continue;
      if (!best || gain > best.gain || isBetter(source, best.source)) best = { source, gain };
    }
    if (!best) break;
    const { source } = best;
    chosen.push(source);
    // Short lines that are left over may be those of the same text, wrapped anew.
    unexplained = unexplained.filter(({ key }) => !source.key.includes(key));
  }
  return chosen;
}

/** Returns the stretches in which two lists of lines differ. */
function changedStretches(own: ComparedLine[], saved: ComparedLine[]): Stretch[] {
  if (joined(own) === joined(saved)) return [];
  const changes = diffArrays(own, saved, {
    comparator: (one, other) => one.key === other.key,
    maxEditLength: MAX_EDITS,
  });
  if (!changes) return [{ own, saved }];
  let stretch: Stretch = { own: [], saved: [] };
  const stretches = [stretch];
  for (const { added, removed, value } of changes) {
    if (added) stretch.saved = value;
    else if (removed) stretch.own = value;
    else stretches.push((stretch = { own: [], saved: [] }));
  }
  return stretches;
}

/** Lines that were only wrapped anew are found in the other side's text. */
function linesMissingFrom(lines: ComparedLine[], ...texts: string[]): ComparedLine[] {
  return lines.filter(({ key }) => !texts.some((text) => text.includes(key)));
}

export class Comparison {
  private readonly produced: Source[];

  constructor(
    private readonly sources: Sources,
    private readonly glossary: Glossary,
    /** This is all of the saved file, as `comparable` leaves it. */
    private readonly savedText: string,
  ) {
    this.produced = sources.all.filter(({ kind }) => kind === 'whole' || kind === 'part');
  }

  differencesOf(saved: Wording): Differences {
    const sources = sourcesOf(saved.lines, this.produced);
    const [only] = sources;
    const own = only?.kind === 'whole' && sources.length === 1 ? this.wordingOf(only) : undefined;
    const inOrder = own && this.inOrder(saved, own);
    const isSame = inOrder?.foreign.length === 0 && inOrder.omitted.length === 0;
    if (inOrder && (isSame || !this.hasFurtherTexts(sources))) return { sources, ...inOrder };
    return { sources, ...this.inAnyOrder(saved, sources) };
  }

  /** Returns the calls by which the carrier may have changed a file that it wrote. */
  editsAfter(sources: Source[]): Source[] {
    const written = sources.filter(({ targets }) => targets !== undefined);
    return this.sources.edits.filter((edit) => written.some(({ order }) => order < edit.order));
  }

  private hasFurtherTexts(sources: Source[]): boolean {
    const isAnotherTurn = ({ kind, key }: Source): boolean =>
      kind === 'whole' &&
      key.length >= MIN_TURN_LENGTH &&
      this.savedText.includes(key) &&
      !sources.some((source) => source.key === key);
    return this.editsAfter(sources).length > 0 || this.produced.some(isAnotherTurn);
  }

  private wordingOf({ text }: Source): Wording | undefined {
    return unlessUnreadable(() => wordingOf(readOutput('', text, this.glossary)));
  }

  private inOrder(saved: Wording, own: Wording): Omit<Differences, 'sources'> {
    const [ownOthers, savedOthers] = [joined(own.others), joined(saved.others)];
    const stretches = changedStretches(own.lines, saved.lines);
    const added = stretches.flatMap((each) =>
      linesMissingFrom(each.saved, joined(each.own), ownOthers),
    );
    const dropped = stretches.flatMap((each) =>
      linesMissingFrom(each.own, joined(each.saved), savedOthers),
    );
    return {
      foreign: withoutWrapping(saved.lines, new Set(added)),
      omitted: this.omissionsOf(own, dropped),
    };
  }

  /** A reply that was put together from several texts has no one order to compare with. */
  private inAnyOrder(saved: Wording, sources: Source[]): Omit<Differences, 'sources'> {
    const questions = this.sources.all.filter(({ kind }) => kind === 'question');
    const added = linesMissingFrom(saved.lines, ...sources.map(({ key }) => key));
    const isQuestion = (line: ComparedLine): boolean =>
      sources.length > 1 && questions.some(({ key }) => key !== '' && line.key.endsWith(key));
    // What the carrier itself took out again stands in its edit.
    const edits = this.editsAfter(sources).map(({ key }) => key);
    const omitted = sources.flatMap((source) => {
      const own = source.kind === 'whole' ? this.wordingOf(source) : undefined;
      return own
        ? this.omissionsOf(own, linesMissingFrom(own.lines, this.savedText, ...edits))
        : [];
    });
    const foreign = withoutWrapping(
      saved.lines,
      new Set(added.filter((line) => !isQuestion(line))),
    );
    return { foreign, omitted };
  }

  private omissionsOf(own: Wording, dropped: ComparedLine[]): ComparedLine[] {
    const cutAway = linesMissingFrom(own.others.filter(isProse), this.savedText);
    return [
      ...withoutSmallTalk(own.lines, new Set(dropped)),
      ...withoutSmallTalk(cutAway, new Set(cutAway)),
    ];
  }
}
