// This answers what the rules that compare runs may ask about a project.
import { foldCase, relative, upwardFrom } from '../common/paths.js';
import type { Candidates } from '../evidence/copies/candidates.js';
import { RunNames } from '../evidence/run/run-names.js';
import type { Likeness, Sketch } from '../model/copies.js';
import type { Project } from '../model/project.js';
import type { RunSummary } from '../model/run-summary.js';
import type { SourceWords } from '../model/run.js';
import type { ReplyOfRun, SimilarReplies, Tree } from '../rules/tree.js';

/** These answers need a run's files, which are let go once the run has been checked. */
export interface RunRereader {
  candidatesAmong: (sketches: readonly Sketch[]) => Candidates;
  likenessOf: (one: ReplyOfRun, other: ReplyOfRun) => Likeness;
  wordsOf: (run: RunSummary) => SourceWords[];
}

function runAbove(path: string, byPath: Map<string, RunSummary>): RunSummary | undefined {
  for (const folder of upwardFrom(path)) if (byPath.has(folder)) return byPath.get(folder);
  return undefined;
}

function runFinder(runs: readonly RunSummary[]): Tree['runAt'] {
  const byPath = new Map(runs.map((run) => [run.path, run]));
  for (const run of runs) if (run.resultFile) byPath.set(run.resultFile, run);
  let byFoldedPath: Map<string, RunSummary> | undefined;
  return (path) => {
    const run = runAbove(path, byPath);
    if (run) return run;
    // Windows and macOS find a file under any letter case.
    byFoldedPath ??= new Map([...byPath].map(([key, each]) => [foldCase(key), each]));
    return runAbove(foldCase(path), byFoldedPath);
  };
}

function similarAmong(replies: readonly ReplyOfRun[], rereader: RunRereader): SimilarReplies[] {
  const candidates = rereader.candidatesAmong(replies.map(({ reply }) => reply.sketch));
  const pairs: SimilarReplies[] = [];
  for (const [index, one] of replies.entries()) {
    for (const at of candidates[index] ?? []) {
      const other = replies[at];
      if (other) pairs.push({ one, other, likeness: rereader.likenessOf(one, other) });
    }
  }
  return pairs;
}

/** Before a launch there is no rereader, and no replies are compared. */
export function treeOf(
  project: Project,
  runs: readonly RunSummary[],
  soFar: Pick<Tree, 'verdictOf' | 'mainFindingOf'>,
  rereader?: RunRereader,
): Tree {
  let names: RunNames | undefined;
  const runsNamedIn: Tree['runsNamedIn'] = (words) => {
    names ??= new RunNames(runs, project.registry);
    return names.runsNamedIn(words);
  };
  // The answer is kept, since it takes a second read and is wanted once for each likely copy.
  const namedBy = new Map<RunSummary, RunSummary[]>();
  const namesRun: Tree['namesRun'] = (run, other) => {
    const named = namedBy.get(run) ?? (rereader?.wordsOf(run) ?? []).flatMap(runsNamedIn);
    namedBy.set(run, named);
    return named.includes(other);
  };
  return {
    ...soFar,
    runs,
    runAt: runFinder(runs),
    runsNamedIn,
    namesRun,
    similarAmong: (replies) => (rereader ? similarAmong(replies, rereader) : []),
    nameOf: (path) => relative(project.root, path),
  };
}
