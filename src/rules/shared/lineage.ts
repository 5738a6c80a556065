import { basename } from '../../common/paths.js';
import type { RelatedPlace } from '../../model/place.js';
import type { RunSummary, TakenFile } from '../../model/run-summary.js';
import { WITHDRAWN } from '../../model/vocabulary.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { related } from '../rule.js';
import type { Tree } from '../tree.js';

/** An input that is another run's work. `run` is unset where no run of this project is there. */
export interface Source {
  input: TakenFile;
  run?: RunSummary;
}

/** The runs that a run takes as input. A synthesis takes a run by any of its files or names; other runs only by its result. */
export function sourcesOf(run: RunSummary, tree: Pick<Tree, 'runAt' | 'runsNamedIn'>): Source[] {
  const sources: Source[] = [];
  for (const input of run.inputs) {
    if (!input.isResult && !isSynthesis(run)) continue;
    const owner = tree.runAt(input.path);
    if (input.isResult) sources.push({ input, run: input.state === 'found' ? owner : undefined });
    else if (owner && owner !== run)
      sources.push({ input, run: basename(input.path).includes(WITHDRAWN) ? undefined : owner });
  }
  const taken = new Set([run, ...sources.map((source) => source.run)]);
  for (const words of run.sourceWords) {
    for (const named of tree.runsNamedIn(words)) {
      if (taken.has(named)) continue;
      taken.add(named);
      sources.push({
        run: named,
        input: {
          state: 'found',
          path: named.path,
          written: named.path,
          isResult: true,
          place: words.place,
        },
      });
    }
  }
  return sources;
}

/** Why a source that is not accepted is not. */
export function explainSource(source: RunSummary, tree: Tree): RelatedPlace {
  const cause = tree.mainFindingOf(source);
  return related(
    cause?.place ?? source.anchor,
    `${tree.nameOf(source.path)} is ${tree.verdictOf(source)}${cause ? `: ${cause.message}` : '.'}`,
  );
}
