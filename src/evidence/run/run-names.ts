// Finds the runs that some words name: by folder, by run id, or by the id of their carrier.
import { basename, dirname } from '../../common/paths.js';
import { OPERATOR } from '../../language/lexicon/index.js';
import type { Registry } from '../../model/project.js';
import type { RunSummary } from '../../model/run-summary.js';
import type { SourceWords } from '../../model/run.js';
import { Glossary } from '../text/glossary.js';
import { NameIndex, type NameMatch } from '../text/name-index.js';

/** Any other name, such as `r1` or a bare date, is a run's only beside the name of its participant. */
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
    // A participant may go on in the same thread, so an id names a run only where it has served just one.
    if (matches.length === 0 && OPERATOR.test(text)) return [];
    if (matches.length === 0)
      return this.carriers
        .findAll(text)
        .flatMap(({ values }) => (values.length === 1 ? values : []));
    return matches.flatMap((match) => {
      const name = text.slice(match.index, match.index + match.length);
      // It is the end of a path to some other folder.
      if (!/[/\\]/.test(name) && /[/\\]/.test(text.charAt(match.index - 1))) return [];
      if (match.values.length === 1 && IDENTIFIES_ITSELF.test(name.replaceAll('\\', '/')))
        return match.values;
      const meant = this.participantsFor(match, matches.length === 1, text, context);
      return match.values.filter(({ participantId }) => meant.includes(participantId ?? ''));
    });
  }

  /** The participants that a run's name goes with: all on its line if it is alone there, else the nearest. */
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
