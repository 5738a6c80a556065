import { basename } from '../../common/paths.js';
import type { RunSummary } from '../../model/run-summary.js';
import { roleOfFile } from '../../queries/file-names.js';
import type { Tree } from '../tree.js';

const hasReviewTurn = (run: RunSummary | undefined): boolean =>
  run?.ccra?.turns.some(({ type }) => type === 'review_turn') ?? false;

/**
 * Returns the run with the review turn that a run's planning turn follows. That is the run itself,
 * or else a run whose report or result it cites, preferably one on the same carrier.
 */
export function reviewRunOf(run: RunSummary, tree: Tree): RunSummary | undefined {
  if (hasReviewTurn(run)) return run;
  const cited = run.ccra?.cited.filter(({ state }) => state === 'found') ?? [];
  const reports = cited.filter(({ path }) => roleOfFile(basename(path)) === 'report');
  const reviews = [...reports, ...cited.filter(({ isResult }) => isResult)]
    .flatMap(({ path }) => tree.runAt(path) ?? [])
    .filter(hasReviewTurn);
  const sessions = new Set(run.carriers.map(({ value }) => value));
  return (
    reviews.find((review) => review.carriers.some(({ value }) => sessions.has(value))) ?? reviews[0]
  );
}
