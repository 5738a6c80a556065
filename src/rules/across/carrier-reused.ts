import type { PlacedId, RunSummary } from '../../model/run-summary.js';
import { type TreeRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

interface Use {
  run: RunSummary;
  id: PlacedId;
}

export const carrierReused: TreeRule = {
  id: 'carrier-reused',
  scope: 'tree',
  level: 'reject',
  summary:
    'One carrier served two different participants, or is also the session that ran a local skill or a synthesis.',
  basis: [packetProtocol('4.1')],
  why: 'One context that plays two roles gives one opinion twice. A session that runs skills and syntheses is the operator.',
  remedy:
    'Do not rely on this result. Invoke each participant in a thread of its own, or mark the run blocked.',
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
    run.inQuestion && run.hasResult && run.carriers.length > 0 && run.participantId !== undefined,
  check(runs, tree, report) {
    const sessions = new Map<string, Use>();
    for (const run of tree.runs) for (const id of run.sessions) sessions.set(id.value, { run, id });
    // For each id, its first use and its first use by another participant: one of them differs from any run.
    const first = new Map<string, Use>();
    const second = new Map<string, Use>();
    for (const run of runs) {
      for (const id of run.carriers) {
        const earlier = first.get(id.value);
        if (!earlier) first.set(id.value, { run, id });
        else if (earlier.run.participantId !== run.participantId && !second.has(id.value))
          second.set(id.value, { run, id });
      }
    }
    if (sessions.size + second.size === 0) return;

    for (const run of runs) {
      for (const id of run.carriers) {
        const session = sessions.get(id.value);
        const other =
          session ??
          [first.get(id.value), second.get(id.value)].find(
            (use) => use && use.run.participantId !== run.participantId,
          );
        if (!other) continue;
        const use = session
          ? "is the operator's session, which ran"
          : `also served ${other.run.participantId}, in`;
        report(run, {
          place: id.place,
          message: `The carrier ${id.value} ${use} ${tree.nameOf(other.run.path)}.`,
          related: [related(other.id.place, 'the same carrier')],
        });
        break;
      }
    }
  },
  checklist: { fails: ['nothing-simulated', 'carrier'] },
};
