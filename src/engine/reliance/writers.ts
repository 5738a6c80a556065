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

  /** Where several runs wrote the same bytes, one that `isSound` is taken for their source. */
  constructor(runs: readonly RunSummary[], isSound: (run: RunSummary) => boolean) {
    const writers = runs.filter(({ writtenFiles }) => writtenFiles.length > 0);
    for (const run of writers.sort((one, other) => compareText(timeOf(one), timeOf(other)))) {
      for (const { path, sha256 } of run.writtenFiles) {
        // A folder above the run, such as the project, tells nothing of what the run wrote.
        if (isWithin(path, run.path)) continue;
        const { inOrder, byDigest } = this.writesTo(path, run);
        inOrder.push(run);
        if (sha256 && (!byDigest.has(sha256) || isSound(run))) byDigest.set(sha256, run);
      }
    }
  }

  /** Returns the runs that wrote an input, a folder around it, or files in it. */
  of(run: RunSummary, input: InputVersion): RunSummary[] {
    if (this.byPath.size === 0) return [];
    const paths = [...upwardFrom(input.path), ...(this.pathsInFolder.get(input.path) ?? [])];
    return paths.flatMap((path) => this.lastWriterOf(path, run, input) ?? []);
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
  private lastWriterOf(path: string, run: RunSummary, input: InputVersion): RunSummary | undefined {
    const writes = this.byPath.get(path);
    if (!writes) return undefined;
    const exact = writes.byDigest.get(input.sha256 ?? '');
    if (exact && exact !== run) return exact;
    const { inOrder } = writes;
    const count = timeOf(run) ? countUntil(inOrder, timeOf(run)) : inOrder.length;
    const last = inOrder[count - 1] === run ? inOrder[count - 2] : inOrder[count - 1];
    return last && !mayHaveReadFirst(run, input, last) ? last : undefined;
  }
}
