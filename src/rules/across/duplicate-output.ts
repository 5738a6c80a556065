import { compareText } from '../../common/text.js';
import type { FindingDraft } from '../../model/finding.js';
import type { RunSummary } from '../../model/run-summary.js';
import { isEarlier, timesOf } from '../../queries/run-order.js';
import { type TreeRule, related } from '../rule.js';
import { OWN_CHECK } from '../shared/basis.js';
import { MAX_SHARE_BY_CHANCE } from '../shared/limits.js';
import { percentage } from '../shared/percentage.js';
import { RERUN_OR_BLOCK } from '../shared/remedies.js';
import type { ReplyOfRun, SimilarReplies, Tree } from '../tree.js';

/** A participant that is asked to revise its work keeps most of it. */
function isRevision({ one, other, likeness }: SimilarReplies, tree: Tree): boolean {
  if (likeness.isIdentical || one.run.participantId !== other.run.participantId) return false;
  const follows = (run: RunSummary, earlier: RunSummary): boolean =>
    !isEarlier(run, earlier) && tree.namesRun(run, earlier);
  const sharesCarrier = one.run.carriers.some(({ value }) =>
    other.run.carriers.some((each) => each.value === value),
  );
  return sharesCarrier || follows(one.run, other.run) || follows(other.run, one.run);
}

function copyFinding(
  copy: ReplyOfRun,
  original: ReplyOfRun,
  { likeness }: SimilarReplies,
  tree: Tree,
): FindingDraft {
  const match = likeness.isIdentical
    ? 'is the same as'
    : `shares ${percentage(likeness.share)} of its wording with`;
  const name = tree.nameOf(original.run.path);
  const draft = {
    place: copy.reply.place,
    related: [related(original.reply.place, 'the other reply')],
  };
  if (original.reply.isWithdrawn)
    return { ...draft, message: `The reply ${match} one that ${name} withdrew as role-play.` };
  if (isEarlier(original.run, copy.run))
    return { ...draft, message: `The reply ${match} that of ${name}, which is earlier.` };
  return {
    ...draft,
    message: `The reply ${match} that of ${name}, and nothing shows which came first.`,
    help:
      'One of them is a copy. Mark that run blocked (`ccpelint record --blocked`), ' +
      'and the original stands again.',
  };
}

const COPIED =
  'The second section promises a cause and lists only symptoms, so the reader has to supply the ' +
  'link. Move the night-bus example forward and cut the closing paragraph.';

export const duplicateOutput: TreeRule = {
  id: 'duplicate-output',
  scope: 'tree',
  level: 'reject',
  summary:
    "A reply of 120 characters or more is another run's, " +
    'or shares over 0.4 of its four-token sets with one, or was withdrawn as role-play. ' +
    'It rejects the later one, or both where nothing gives their order.',
  basis: [OWN_CHECK],
  why:
    'A model does not write the same page twice. ' +
    'The later output was copied, and nobody looked at its inputs.',
  remedy: RERUN_OR_BLOCK,
  examples: [
    {
      title: "Last week's reply under new metadata",
      name: '2026-07-08',
      reply: COPIED,
      others: [{ name: '2026-07-01', reply: COPIED }],
    },
    {
      title: 'The same, with a word changed',
      name: '2026-07-08',
      reply: COPIED.replace('closing', 'last'),
      others: [{ name: '2026-07-01', reply: COPIED }],
    },
    {
      title: 'A revision that names the run it revises',
      passes: true,
      name: '2026-07-08',
      reply: COPIED.replace('closing', 'last'),
      files: { 'run-notes.md': 'supersedes: 2026-07-01\n' },
      others: [{ name: '2026-07-01', reply: COPIED }],
    },
    {
      title: 'Two short passes',
      passes: true,
      name: 'r2',
      reply: 'PASS.',
      others: [{ reply: 'PASS.' }],
    },
  ],
  applies: (run) => run.replies.length > 0,
  check(runs, tree, report) {
    // Of many copies, only the first few are compared with the rest, so the earliest goes first.
    const inOrder = runs
      .map((run) => ({ run, time: timesOf(run).find(Boolean) ?? '' }))
      .sort((one, other) => compareText(one.time, other.time));
    const replies = inOrder.flatMap(({ run }) => run.replies.map((reply) => ({ run, reply })));
    const reported = new Set<RunSummary>();
    for (const pair of tree.similarAmong(replies)) {
      const { one, other, likeness } = pair;
      const involvesWithdrawn = one.reply.isWithdrawn || other.reply.isWithdrawn;
      if (likeness.share <= MAX_SHARE_BY_CHANCE || (!involvesWithdrawn && isRevision(pair, tree)))
        continue;
      for (const [copy, original] of [
        [one, other],
        [other, one],
      ] as const) {
        if (copy.reply.isWithdrawn || isEarlier(copy.run, original.run)) continue;
        if (!copy.run.mayBeEvidence || reported.has(copy.run)) continue;
        reported.add(copy.run);
        report(copy.run, copyFinding(copy, original, pair, tree));
      }
    }
  },
  checklist: { fails: ['nothing-simulated'] },
};
