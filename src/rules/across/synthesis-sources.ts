import { addTo } from '../../common/collections.js';
import { quote } from '../../common/text.js';
import type { FindingDraft } from '../../model/finding.js';
import type { RelatedPlace } from '../../model/place.js';
import type { RunSummary } from '../../model/run-summary.js';
import type { Run } from '../../model/run.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { isAccepted } from '../../queries/words.js';
import { type TreeRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { type Source, explainSource, sourcesOf } from '../shared/lineage.js';
import type { Tree } from '../tree.js';

/** Longer chains show their first links and their cause. */
const MAX_LINKS_SHOWN = 6;

/** Why a synthesis is not sound: the input to look at, and the fault at the far end of its chain. */
interface Taint {
  source?: Source;
  cause?: RelatedPlace;
  message: string;
}

function ownTaint(run: RunSummary, sources: Source[], tree: Tree): Taint | undefined {
  for (const source of sources) {
    const { input, run: taken } = source;
    if (!taken) {
      const where =
        input.state === 'missing'
          ? 'is not there'
          : 'is the result of no run of this project, so it cannot be judged';
      return {
        source,
        message: `The synthesis takes ${quote(input.written, 200)}, which ${where}.`,
      };
    }
    if (taken === run) return { source, message: 'The synthesis takes its own result as input.' };
    // A run that took a simulation is about to be rejected by unaccepted-input.
    const simulation = isSynthesis(taken)
      ? undefined
      : sourcesOf(taken, tree).find((each) => each.run?.declaredVerdict === 'simulation')?.run;
    if (simulation || !isAccepted(tree.verdictOf(taken))) {
      const state = simulation
        ? 'rests on a simulation'
        : `is ${tree.verdictOf(taken) === 'simulation' ? 'a ' : ''}${tree.verdictOf(taken)}`;
      return {
        source,
        cause: explainSource(simulation ?? taken, tree),
        message: `The synthesis takes ${tree.nameOf(taken.path)}, which ${state}.`,
      };
    }
  }
  return sources.length > 0
    ? undefined
    : {
        message:
          'No run of this project could be found among the sources that the synthesis names.',
      };
}

/** Settles each synthesis after those that it takes, without recursion. What never settles lies on or above a cycle. */
function taintsOf(runs: readonly RunSummary[], tree: Tree): Map<RunSummary, Taint> {
  const sources = new Map(runs.map((run) => [run, sourcesOf(run, tree)]));
  const takers = new Map<RunSummary, { taker: RunSummary; source: Source }[]>();
  const waitingOn = new Map<RunSummary, number>();
  const taints = new Map<RunSummary, Taint>();
  const settled: RunSummary[] = [];
  for (const [run, all] of sources) {
    const taint = ownTaint(run, all, tree);
    const syntheses = all.filter((source) => source.run && sources.has(source.run));
    if (taint) taints.set(run, taint);
    if (taint || syntheses.length === 0) settled.push(run);
    else waitingOn.set(run, syntheses.length);
    for (const source of syntheses) addTo(takers, source.run!, { taker: run, source });
  }

  for (const run of settled) {
    const taint = taints.get(run);
    for (const { taker, source } of takers.get(run) ?? []) {
      const waiting = waitingOn.get(taker);
      if (waiting === undefined) continue;
      waitingOn.set(taker, waiting - 1);
      if (taint) {
        const cause =
          taint.cause ?? related(taint.source?.input.place ?? run.inputsPlace, taint.message);
        taints.set(taker, {
          source,
          cause,
          message: `The synthesis takes ${tree.nameOf(run.path)}, a synthesis whose own sources are not sound.`,
        });
      }
      if (taint || waiting === 1) {
        waitingOn.delete(taker);
        settled.push(taker);
      }
    }
  }
  for (const run of waitingOn.keys()) {
    const source = sources.get(run)!.find((each) => waitingOn.has(each.run!))!;
    taints.set(run, {
      source,
      message: `The synthesis takes ${tree.nameOf(source.run!.path)}, which leads into a circle of syntheses that take one another.`,
    });
  }
  return taints;
}

function chainBelow(taint: Taint, taints: Map<RunSummary, Taint>, tree: Tree): RelatedPlace[] {
  const links: RelatedPlace[] = [];
  const seen = new Set<RunSummary>();
  for (let run = taint.source?.run; run && !seen.has(run) && links.length < MAX_LINKS_SHOWN;) {
    seen.add(run);
    const next = taints.get(run)?.source;
    if (next?.run)
      links.push(
        related(next.input.place, `${tree.nameOf(run.path)} takes ${tree.nameOf(next.run.path)}`),
      );
    run = next?.run;
  }
  return taint.cause ? [...links, taint.cause] : links;
}

/** Returns the sources that would reject a synthesis once it is written. */
function unacceptedSources({ inputs, path }: Run, tree: Tree): FindingDraft[] {
  const drafts: FindingDraft[] = [];
  for (const input of inputs) {
    const source = input.isResult ? tree.runAt(input.path) : undefined;
    if (!source || source.path === path) continue;
    const verdict = tree.verdictOf(source);
    if (isAccepted(verdict)) continue;
    const name = tree.nameOf(source.path);
    const message = `The source ${name} is ${verdict}, so it cannot be summarised.`;
    drafts.push({ place: input.written.place, message });
  }
  return drafts;
}

export const synthesisSources: TreeRule = {
  id: 'synthesis-sources',
  scope: 'tree',
  level: 'reject',
  summary:
    'A synthesis takes no accepted run, or takes one that is not accepted, however many syntheses away, or itself, or a result that is not there. It takes every run that its records name, except as excluded or as context.',
  basis: [packetProtocol('9')],
  why: 'A summary hides where its claims came from, so it is only as good as its worst source.',
  remedy:
    'Get a formal result for each source by invoking its participant, then write a new synthesis from accepted runs only.',
  examples: [
    { title: 'A source that never ran', kind: 'synthesis' },
    {
      title: 'A synthesis of nothing',
      kind: 'synthesis',
      packet: { input_files: 'drafts/outline.md' },
    },
    {
      title: 'A role-played source that only a sentence names',
      kind: 'synthesis',
      reply: 'The critic wants a cut, and auditor/r2 agrees.',
      others: [{}, { id: 'auditor', name: 'r2', fields: { thread_id: 'main session' } }],
      alongWith: ['carrier-not-distinct'],
    },
    { title: 'A synthesis of a formal run', passes: true, kind: 'synthesis', others: [{}] },
  ],
  applies: (run) => isSynthesis(run) && run.inQuestion && run.hasResult,
  check(runs, tree, report) {
    const taints = taintsOf(runs, tree);
    for (const [run, taint] of taints) {
      report(run, {
        place: taint.source?.input.place ?? run.inputsPlace,
        isAbsence: !taint.source,
        message: taint.message,
        related: chainBelow(taint, taints, tree),
      });
    }
  },
  checklist: { fails: ['nothing-simulated'] },
  preflight: {
    check: ({ run, tree }) => (isSynthesis(run) ? unacceptedSources(run, tree()) : undefined),
  },
  baseline: { isItemised: true },
};
