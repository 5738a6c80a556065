// What the rules that compare runs may ask about all of a project's runs.
import { foldCase, relative, upwardFrom } from '../common/paths.js';
import type { Candidates } from '../evidence/copies/candidates.js';
import { RunNames } from '../evidence/run/run-names.js';
import type { Likeness, Sketch } from '../model/copies.js';
import type { Project } from '../model/project.js';
import type { RunSummary } from '../model/run-summary.js';
import type { SourceWords } from '../model/run.js';
import type { ReplyOfRun, SimilarReplies, Tree } from '../rules/rule.js';

/** Answers that take a run's files, which are no longer at hand once it has been checked. */
export interface RunReader {
  candidatesAmong: (sketches: readonly Sketch[]) => Candidates;
  likenessOf: (one: ReplyOfRun, other: ReplyOfRun) => Likeness;
  wordsOf: (run: RunSummary) => SourceWords[];
}

function runFinder(runs: readonly RunSummary[]): Tree['runAt'] {
  const byPath = new Map(runs.map((run) => [run.path, run]));
  for (const run of runs) if (run.resultFile) byPath.set(run.resultFile, run);
  let folded: Map<string, RunSummary> | undefined;
  const upward = (path: string, among: Map<string, RunSummary>): RunSummary | undefined => {
    for (const folder of upwardFrom(path)) if (among.has(folder)) return among.get(folder);
    return undefined;
  };
  // Windows and macOS find a file under any letter case.
  return (path) =>
    upward(path, byPath) ??
    upward(
      foldCase(path),
      (folded ??= new Map([...byPath].map(([key, run]) => [foldCase(key), run]))),
    );
}

function similarAmong(replies: readonly ReplyOfRun[], reader: RunReader): SimilarReplies[] {
  const candidates = reader.candidatesAmong(replies.map(({ reply }) => reply.sketch));
  return replies.flatMap((one, index) =>
    (candidates[index] ?? []).flatMap((at) => {
      const other = replies[at];
      return other ? { one, other, likeness: reader.likenessOf(one, other) } : [];
    }),
  );
}

/** Without a reader, as before a launch, no replies are compared. */
export function treeOf(
  project: Project,
  runs: readonly RunSummary[],
  judged: Pick<Tree, 'verdictOf' | 'causeOf'>,
  reader?: RunReader,
): Tree {
  let names: RunNames | undefined;
  const runsNamedIn: Tree['runsNamedIn'] = (words) =>
    (names ??= new RunNames(runs, project.registry)).runsNamedIn(words);
  // Asking reads the run again, and a run with many likely copies is asked once for each.
  const named = new Map<RunSummary, RunSummary[]>();
  const namesRun: Tree['namesRun'] = (run, other) => {
    const known =
      named.get(run) ?? (reader?.wordsOf(run) ?? []).flatMap((words) => runsNamedIn(words));
    named.set(run, known);
    return known.includes(other);
  };
  return {
    ...judged,
    runs,
    runAt: runFinder(runs),
    runsNamedIn,
    namesRun,
    similarAmong: (replies) => (reader ? similarAmong(replies, reader) : []),
    nameOf: (path) => relative(project.root, path),
  };
}
