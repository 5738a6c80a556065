import { basename } from '../../common/paths.js';
import type { RelatedPlace } from '../../model/place.js';
import type { RunSummary, TakenFile } from '../../model/run-summary.js';
import { type Verdict, WITHDRAWN } from '../../model/vocabulary.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { related } from '../rule.js';
import type { Tree } from '../tree.js';

/** A source is an input that is another run's work. `run` is unset if no such run is there. */
export interface Source {
  input: TakenFile;
  run?: RunSummary;
}

/**
 * Returns the sources among a run's input files. A synthesis takes a run by naming any of its
 * files, and other runs take one only by naming its result.
 */
function sourcesAmongInputs(run: RunSummary, tree: Pick<Tree, 'runAt'>): Source[] {
  const sources: Source[] = [];
  for (const input of run.inputs) {
    if (!input.isResult && !isSynthesis(run)) continue;
    const owner = tree.runAt(input.path);
    if (input.isResult) {
      sources.push({ input, run: input.state === 'found' ? owner : undefined });
    } else if (owner && owner !== run) {
      const isWithdrawn = basename(input.path).includes(WITHDRAWN);
      sources.push({ input, run: isWithdrawn ? undefined : owner });
    }
  }
  return sources;
}

/** Returns the runs that a run takes as input, whether it lists their files or only names them. */
export function sourcesOf(run: RunSummary, tree: Pick<Tree, 'runAt' | 'runsNamedIn'>): Source[] {
  const sources = sourcesAmongInputs(run, tree);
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

/** Points at the reason why a source is not accepted. */
export function explainSource(source: RunSummary, tree: Tree): RelatedPlace {
  const finding = tree.mainFindingOf(source);
  const verdict = `${tree.nameOf(source.path)} is ${tree.verdictOf(source)}`;
  if (!finding) return related(source.anchor, `${verdict}.`);
  return related(finding.place, `${verdict}: ${finding.message}`);
}

/** Words a verdict so that it can follow "is", as in "is rejected" or "is a simulation". */
export const verdictInWords = (verdict: Verdict): string =>
  verdict === 'simulation' ? 'a simulation' : verdict;
