import { addTo } from '../../common/collections.js';
import { guaranteed } from '../../common/errors.js';
import { quote } from '../../common/text.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Place, RelatedPlace } from '../../model/place.js';
import type { RunSummary } from '../../model/run-summary.js';
import type { Run } from '../../model/run.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { isAccepted } from '../../queries/words.js';
import { type TreeRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { MAX_QUOTED_PATH } from '../shared/limits.js';
import { type Source, explainSource, sourcesOf, verdictInWords } from '../shared/lineage.js';
import type { Tree } from '../tree.js';

/** A longer chain of syntheses shows only its first links, and the finding at its far end. */
const MAX_LINKS_SHOWN = 6;

/** This says why a synthesis cannot be accepted. */
interface Rejection {
  /** The finding points at this input. It is unset where the synthesis has no source at all. */
  source?: Source;
  /** This points at what is wrong at the far end of the chain of sources. */
  origin?: RelatedPlace;
  message: string;
}

type Rejections = Map<RunSummary, Rejection>;

/** The run behind this source is itself a synthesis. */
type SynthesisSource = Required<Source>;

const placeOf = (run: RunSummary, { source }: Rejection): Place =>
  source?.input.place ?? run.inputsPlace;

function rejectionFor(source: Source, synthesis: RunSummary, tree: Tree): Rejection | undefined {
  const { input, run: taken } = source;
  if (!taken) {
    const path = quote(input.written, MAX_QUOTED_PATH);
    const reason =
      input.state === 'missing'
        ? 'is not there'
        : 'is the result of no run of this project, so it cannot be judged';
    return { source, message: `The synthesis takes ${path}, which ${reason}.` };
  }
  if (taken === synthesis)
    return { source, message: 'The synthesis takes its own result as input.' };
  // A run that took a simulation is about to be rejected by unaccepted-input.
  const simulation = isSynthesis(taken)
    ? undefined
    : sourcesOf(taken, tree).find((each) => each.run?.declaredVerdict === 'simulation')?.run;
  const verdict = tree.verdictOf(taken);
  if (!simulation && isAccepted(verdict)) return undefined;
  const reason = simulation ? 'rests on a simulation' : `is ${verdictInWords(verdict)}`;
  return {
    source,
    origin: explainSource(simulation ?? taken, tree),
    message: `The synthesis takes ${tree.nameOf(taken.path)}, which ${reason}.`,
  };
}

/** Judges a synthesis by the runs that it takes directly. */
function directRejection(run: RunSummary, sources: Source[], tree: Tree): Rejection | undefined {
  if (sources.length === 0) {
    return {
      message: 'No run of this project could be found among the sources that the synthesis names.',
    };
  }
  for (const source of sources) {
    const rejection = rejectionFor(source, run, tree);
    if (rejection) return rejection;
  }
  return undefined;
}

/** Rejects a synthesis because a synthesis that it takes is rejected. */
function inheritedRejection(source: SynthesisSource, rejection: Rejection, tree: Tree): Rejection {
  return {
    source,
    origin: rejection.origin ?? related(placeOf(source.run, rejection), rejection.message),
    message:
      `The synthesis takes ${tree.nameOf(source.run.path)}, ` +
      'a synthesis whose own sources are not sound.',
  };
}

const circularRejection = (source: SynthesisSource, tree: Tree): Rejection => ({
  source,
  message:
    `The synthesis takes ${tree.nameOf(source.run.path)}, ` +
    'which leads into a circle of syntheses that take one another.',
});

/**
 * Settles each synthesis after those that it takes. It uses a queue, because a long chain would
 * overflow the stack. A synthesis that never settles lies on a cycle or leads into one.
 */
function rejectionsOf(runs: readonly RunSummary[], tree: Tree): Rejections {
  const syntheses = new Set(runs);
  const isSynthesisSource = (source: Source): source is SynthesisSource =>
    source.run !== undefined && syntheses.has(source.run);
  const rejections: Rejections = new Map();
  const takers = new Map<RunSummary, { taker: RunSummary; source: SynthesisSource }[]>();
  const waiting = new Map<RunSummary, { sources: SynthesisSource[]; unsettled: number }>();
  const settled: RunSummary[] = [];
  for (const run of runs) {
    const allSources = sourcesOf(run, tree);
    const sources = allSources.filter(isSynthesisSource);
    const rejection = directRejection(run, allSources, tree);
    if (rejection) rejections.set(run, rejection);
    if (rejection || sources.length === 0) settled.push(run);
    else waiting.set(run, { sources, unsettled: sources.length });
    for (const source of sources) addTo(takers, source.run, { taker: run, source });
  }

  // This loop also visits the runs that it appends.
  for (const run of settled) {
    const rejection = rejections.get(run);
    for (const { taker, source } of takers.get(run) ?? []) {
      const wait = waiting.get(taker);
      if (!wait) continue;
      wait.unsettled--;
      if (rejection) rejections.set(taker, inheritedRejection(source, rejection, tree));
      if (rejection || wait.unsettled === 0) {
        waiting.delete(taker);
        settled.push(taker);
      }
    }
  }

  for (const [run, { sources }] of waiting) {
    const source = sources.find((each) => waiting.has(each.run));
    rejections.set(run, circularRejection(guaranteed(source, 'the unsettled source'), tree));
  }
  return rejections;
}

/** Lists the links from a rejected synthesis down to the origin of its rejection. */
function chainBelow(rejection: Rejection, rejections: Rejections, tree: Tree): RelatedPlace[] {
  const links: RelatedPlace[] = [];
  const seen = new Set<RunSummary>();
  let run = rejection.source?.run;
  while (run && !seen.has(run) && links.length < MAX_LINKS_SHOWN) {
    seen.add(run);
    const next: Source | undefined = rejections.get(run)?.source;
    if (!next?.run) break;
    const message = `${tree.nameOf(run.path)} takes ${tree.nameOf(next.run.path)}`;
    links.push(related(next.input.place, message));
    run = next.run;
  }
  return rejection.origin ? [...links, rejection.origin] : links;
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
  restsOnVerdicts: true,
  level: 'reject',
  summary:
    'A synthesis takes no accepted run, or takes one that is not accepted, ' +
    'however many syntheses away, or itself, or a result that is not there. ' +
    'It takes every run that its records name, except as excluded or as context.',
  basis: [packetProtocol('9')],
  why: 'A summary hides where its claims came from, so it is only as good as its worst source.',
  remedy:
    'Get a formal result for each source by invoking its participant, ' +
    'then write a new synthesis from accepted runs only.',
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
  applies: (run) => isSynthesis(run) && run.mayBeEvidence && run.hasResult,
  check(runs, tree, report) {
    const rejections = rejectionsOf(runs, tree);
    for (const [run, rejection] of rejections) {
      report(run, {
        place: placeOf(run, rejection),
        isAbsence: !rejection.source,
        message: rejection.message,
        related: chainBelow(rejection, rejections, tree),
      });
    }
  },
  checklist: { fails: ['nothing-simulated'] },
  preflight: {
    check: ({ run, tree }) => (isSynthesis(run) ? unacceptedSources(run, tree()) : undefined),
  },
  baseline: { isItemised: true },
};
