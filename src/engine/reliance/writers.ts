// This finds the run that wrote a file which another run takes.
import { addTo } from '../../common/collections.js';
import { isWithin, upwardFrom } from '../../common/paths.js';
import { compareText } from '../../common/text.js';
import type { InputVersion } from '../../model/freshness.js';
import type { RunSummary } from '../../model/run-summary.js';

/** These runs wrote one path. */
interface Writes {
  /** The earliest stands first, and before it those whose time is not known. */
  inOrder: RunSummary[];
  byDigest: Map<string, RunSummary>;
  /** This one is not evidence and has not been redone. It has no receipt to say what it wrote. */
  doubtful?: RunSummary;
}

interface RunTests {
  isAccepted: (run: RunSummary) => boolean;
  isSuperseded: (run: RunSummary) => boolean;
}

const timeOf = (run: RunSummary | undefined): string => run?.receipt?.firstAt ?? '';

/** Returns how many of some runs, which are in order, were recorded by a time. */
function countUntil(runs: RunSummary[], time: string): number {
  let [low, high] = [0, runs.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (timeOf(runs[middle]) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A skill that rewrites a file in place is no source of a run that may have read it before. */
function mayHaveReadFirst(run: RunSummary, input: InputVersion, writer: RunSummary): boolean {
  const rewritten = writer.versions.find(({ path }) => path === input.path);
  if (!rewritten) return false;
  if (rewritten.sha256 !== undefined && rewritten.sha256 === input.sha256) return true;
  return timeOf(writer) === '' || (run.hasResult && timeOf(run) === '');
}

export class Writers {
  private readonly byPath = new Map<string, Writes>();
  private readonly pathsInFolder = new Map<string, string[]>();
  /** A copy of a reply is that run's result, wherever it is put. */
  private readonly byReplyFile = new Map<string, RunSummary>();

  constructor(runs: readonly RunSummary[], { isAccepted, isSuperseded }: RunTests) {
    for (const run of runs)
      if (run.receipt?.replyFile) this.byReplyFile.set(run.receipt.replyFile, run);
    const writers = runs.filter(({ writtenFiles }) => writtenFiles.length > 0);
    for (const run of writers.sort((one, other) => compareText(timeOf(one), timeOf(other)))) {
      // Where several runs wrote the same bytes, a sound one is taken for their source.
      const isSound = isAccepted(run) && !isSuperseded(run);
      for (const { path, sha256, isGone } of run.writtenFiles) {
        // A folder above the run, such as the project, tells nothing of what the run wrote.
        if (isWithin(path, run.path)) continue;
        // A redo may write fewer files, and what was cleared away is no part of their folder.
        if (isGone && isSuperseded(run)) continue;
        const writes = this.writesTo(path, run);
        writes.inOrder.push(run);
        if (sha256 && (!writes.byDigest.has(sha256) || isSound)) writes.byDigest.set(sha256, run);
        if (!sha256 && !isAccepted(run) && !isSuperseded(run)) writes.doubtful = run;
      }
    }
  }

  /** Returns the runs that wrote an input, a folder around it, or files in it. */
  of(run: RunSummary, input: InputVersion): RunSummary[] {
    const copied = this.byReplyFile.get(input.sha256 ?? '') ?? [];
    const paths = [...upwardFrom(input.path), ...(this.pathsInFolder.get(input.path) ?? [])];
    return [copied, ...paths.map((path) => this.writersOf(path, run, input))].flat();
  }

  ofVersion(path: string, digest: string): RunSummary | undefined {
    return this.byPath.get(path)?.byDigest.get(digest);
  }

  private writesTo(path: string, writer: RunSummary): Writes {
    const known = this.byPath.get(path);
    if (known) return known;
    const writes: Writes = { inOrder: [], byDigest: new Map() };
    this.byPath.set(path, writes);
    for (const folder of upwardFrom(path)) {
      // A folder's digest leaves out the runs in it, and so does this.
      if (folder === writer.path) break;
      if (folder !== path) addTo(this.pathsInFolder, folder, path);
    }
    return writes;
  }

  /** A file that was touched up by hand still rests on the last run that wrote it. */
  private writersOf(path: string, run: RunSummary, input: InputVersion): RunSummary[] {
    const writes = this.byPath.get(path);
    if (!writes) return [];
    const exact = writes.byDigest.get(input.sha256 ?? '');
    if (exact && exact !== run) return [exact];
    const { inOrder, doubtful } = writes;
    const count = timeOf(run) ? countUntil(inOrder, timeOf(run)) : inOrder.length;
    let last = inOrder[count - 1] === run ? inOrder[count - 2] : inOrder[count - 1];
    // A skill may be recorded after its taker. Had it also written later, the taker would be stale.
    if (count === 0 && !isWithin(path, input.path)) last = inOrder[0];
    const candidates = timeOf(last) ? [last, doubtful] : [last];
    return candidates.flatMap((each) => (each && !mayHaveReadFirst(run, input, each) ? each : []));
  }
}
