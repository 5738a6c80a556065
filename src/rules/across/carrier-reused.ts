import type { FindingDraft } from '../../model/finding.js';
import type { PlacedId, RunSummary } from '../../model/run-summary.js';
import { type TreeRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import type { Tree } from '../tree.js';

interface Use {
  run: RunSummary;
  id: PlacedId;
}

/**
 * Each map goes from an id to a use of it. Two uses of a carrier are enough to keep, because any
 * run differs in its participant from one of the two.
 */
interface UsesOfIds {
  operatorSessions: Map<string, Use>;
  first: Map<string, Use>;
  firstByAnother: Map<string, Use>;
}

function usesOfIds(runs: readonly RunSummary[], tree: Tree): UsesOfIds {
  const operatorSessions = new Map<string, Use>();
  for (const run of tree.runs) {
    for (const id of run.sessions) operatorSessions.set(id.value, { run, id });
  }
  const first = new Map<string, Use>();
  const firstByAnother = new Map<string, Use>();
  for (const run of runs) {
    for (const id of run.carriers) {
      const earlier = first.get(id.value);
      if (!earlier) first.set(id.value, { run, id });
      else if (earlier.run.participantId !== run.participantId && !firstByAnother.has(id.value))
        firstByAnother.set(id.value, { run, id });
    }
  }
  return { operatorSessions, first, firstByAnother };
}

function firstReuse(run: RunSummary, uses: UsesOfIds, tree: Tree): FindingDraft | undefined {
  const { operatorSessions, first, firstByAnother } = uses;
  for (const id of run.carriers) {
    const session = operatorSessions.get(id.value);
    const other =
      session ??
      [first.get(id.value), firstByAnother.get(id.value)].find(
        (use) => use && use.run.participantId !== run.participantId,
      );
    if (!other) continue;
    const how = session
      ? "is the operator's session, which ran"
      : `also served ${other.run.participantId}, in`;
    return {
      place: id.place,
      message: `The carrier ${id.value} ${how} ${tree.nameOf(other.run.path)}.`,
      related: [related(other.id.place, 'the same carrier')],
    };
  }
  return undefined;
}

export const carrierReused: TreeRule = {
  id: 'carrier-reused',
  scope: 'tree',
  level: 'reject',
  summary:
    'One carrier served two different participants, ' +
    'or is also the session that ran a local skill or a synthesis.',
  basis: [packetProtocol('4.1')],
  why:
    'One context that plays two roles gives one opinion twice. ' +
    'A session that runs skills and syntheses is the operator.',
  remedy:
    'Do not rely on this result. Invoke each participant in a thread of its own, ' +
    'or mark the run blocked.',
  examples: [
    {
      title: 'One thread, two participants',
      fields: { thread_id: '019f41d3-8a27-7c50-b9e6-2d74f0a8c315' },
      others: [{ id: 'auditor', fields: { thread_id: '019f41d3-8a27-7c50-b9e6-2d74f0a8c315' } }],
    },
    {
      title: 'A participant continues its thread',
      passes: true,
      fields: { thread_id: '019f41d3-8a27-7c50-b9e6-2d74f0a8c315' },
      others: [{ name: 'r2', fields: { thread_id: '019f41d3-8a27-7c50-b9e6-2d74f0a8c315' } }],
    },
  ],
  applies: (run) =>
    run.mayBeEvidence &&
    run.hasResult &&
    run.carriers.length > 0 &&
    run.participantId !== undefined,
  check(runs, tree, report) {
    const uses = usesOfIds(runs, tree);
    if (uses.operatorSessions.size === 0 && uses.firstByAnother.size === 0) return;
    for (const run of runs) {
      const draft = firstReuse(run, uses, tree);
      if (draft) report(run, draft);
    }
  },
  checklist: { fails: ['nothing-simulated', 'carrier'] },
};
