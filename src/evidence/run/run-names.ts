// This file finds the runs that some words name: by folder, by run id, or by their carrier's id.
import { basename, dirname } from '../../common/paths.js';
import { PATH_SEPARATOR } from '../../common/patterns.js';
import { OPERATOR } from '../../language/lexicon/index.js';
import type { Registry } from '../../model/project.js';
import type { RunSummary } from '../../model/run-summary.js';
import type { SourceWords } from '../../model/run.js';
import { Glossary } from '../text/glossary.js';
import { NameIndex, type NameMatch } from '../text/name-index.js';

/**
 * A name identifies a run by itself if it has a slash, or five characters with a digit among them.
 * Other names, bare dates and the likes of `round-2` need the participant's name beside them.
 */
const IDENTIFIES_ITSELF =
  /^(?=.{5})(?=.*\d)(?!20\d\d-?\d\d-?\d\d$)(?!(?:round|run|v|draft)[-_]?\d+$)|\//i;

export class RunNames {
  private readonly names = new NameIndex<RunSummary>();
  private readonly carriers = new NameIndex<RunSummary>();
  private readonly participants: NameIndex<string>;

  constructor(runs: readonly RunSummary[], registry: Registry | undefined) {
    this.participants = new Glossary(registry).participants;
    for (const run of runs) {
      const folder = basename(run.path);
      const names = [folder, `${basename(dirname(run.path))}/${folder}`, run.runId];
      for (const name of names) if (name) this.names.add(name, run);
      for (const { value } of run.carriers) this.carriers.add(value, run);
    }
  }

  runsNamedIn({ text, context }: Pick<SourceWords, 'text' | 'context'>): RunSummary[] {
    const matches = this.names.findAll(text);
    if (matches.length === 0) return OPERATOR.test(text) ? [] : this.runsByCarrierIn(text);
    return matches.flatMap((match) => {
      const name = text.slice(match.index, match.index + match.length);
      const endsAnotherPath =
        !PATH_SEPARATOR.test(name) && PATH_SEPARATOR.test(text.charAt(match.index - 1));
      if (endsAnotherPath) return [];
      if (match.values.length === 1 && IDENTIFIES_ITSELF.test(name.replaceAll('\\', '/')))
        return match.values;
      const meant = this.participantsFor(match, matches.length === 1, text, context);
      return match.values.filter(({ participantId }) => meant.includes(participantId ?? ''));
    });
  }

  /**
   * A participant may go on in the same thread, so an id names a run only if it served just one.
   */
  private runsByCarrierIn(text: string): RunSummary[] {
    return this.carriers.findAll(text).flatMap(({ values }) => (values.length === 1 ? values : []));
  }

  /**
   * Returns the participants that a run's name goes with. These are all that are on its line if it
   * is the only run there, and otherwise the nearest.
   */
  private participantsFor(
    { index }: NameMatch<RunSummary>,
    isAlone: boolean,
    text: string,
    context: string,
  ): string[] {
    const inText = this.participants.findAll(text);
    const named = inText.length > 0 ? inText : this.participants.findAll(context);
    if (isAlone || inText.length === 0) return named.flatMap(({ values }) => values);
    return (named.findLast((each) => each.index < index) ?? named[0])?.values ?? [];
  }
}
