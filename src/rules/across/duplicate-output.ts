import { timeOfId } from '../../model/carriers.js';
import type { RunFacts } from '../../model/facts.js';
import { basename } from '../../model/paths.js';
import { addTo } from '../../model/text.js';
import { type TreeRule, related } from '../rule.js';
import { OWN_CHECK } from '../shared/basis.js';
import { RERUN_OR_BLOCK } from '../shared/remedies.js';

const DATE =
  /(?<!\d)(20\d\d)[-_./]?(0[1-9]|1[0-2])[-_./]?([0-2]\d|3[01])(?:[-_T ]?([01]\d|2[0-3])[-:]?([0-5]\d)(?:[-:]?([0-5]\d))?)?(?!\d)/;

function startOf(run: RunFacts): { time?: number; date: string } {
  const date = DATE.exec(run.runId ?? '') ?? DATE.exec(basename(run.path));
  return { time: run.carriers.map(({ value }) => timeOfId(value)).find(Boolean), date: date?.slice(1).join('') ?? '' };
}

function isEarlier(run: RunFacts, other: RunFacts): boolean {
  const [one, two] = [startOf(run), startOf(other)];
  if (one.time !== undefined && two.time !== undefined && one.time !== two.time) return one.time < two.time;
  const precision = Math.min(one.date.length, two.date.length);
  return one.date.slice(0, precision) < two.date.slice(0, precision);
}

function groupsOf(runs: readonly RunFacts[], keyOf: (run: RunFacts) => string): RunFacts[][] {
  const groups = new Map<string, RunFacts[]>();
  for (const run of runs) addTo(groups, keyOf(run), run);
  return [...groups.values()].filter((group) => group.length > 1);
}

const COPIED =
  'The second section promises a cause and lists only symptoms, so the reader has to supply the link. Move the night-bus example forward and cut the closing paragraph.';

export const duplicateOutput: TreeRule = {
  id: 'duplicate-output',
  scope: 'tree',
  level: 'reject',
  summary:
    'Two outputs hold the same participant content, of 120 characters or more. It rejects the later one, or both where nothing gives their order.',
  basis: [OWN_CHECK],
  why: 'A model does not write the same page twice. The later output was copied, and nobody looked at its inputs.',
  remedy: RERUN_OR_BLOCK,
  examples: [
    {
      title: "Last week's reply under new metadata",
      name: '2026-07-08',
      reply: COPIED,
      others: [{ name: '2026-07-01', reply: COPIED }],
    },
    { title: 'Two short passes', passes: true, name: 'r2', reply: 'PASS.', others: [{ reply: 'PASS.' }] },
  ],
  applies: (run) => run.sketch !== undefined,
  check(runs, tree, report) {
    const twins = groupsOf(runs, (run) => run.sketch!.value).flatMap((alike) => groupsOf(alike, tree.digestOf));
    for (const group of twins) {
      const earliest = group.reduce((first, run) => (isEarlier(run, first) ? run : first));
      const isOriginal = group.every((run) => run === earliest || isEarlier(earliest, run));
      for (const run of group) {
        if (!run.inQuestion || (isOriginal && run === earliest)) continue;
        const twin = run === earliest ? group.find((other) => other !== run && !isEarlier(run, other))! : earliest;
        const order = isEarlier(twin, run) ? 'which is earlier' : 'and nothing shows which came first';
        report(run, {
          place: run.sketch!.place,
          message: `The participant content is the same as that of ${tree.nameOf(twin.path)}, ${order}.`,
          help: isEarlier(twin, run)
            ? undefined
            : 'One of them is a copy. Mark that run blocked (`ccpelint record --blocked`), and the original stands again.',
          related: [related(twin.sketch!.place, 'the same content')],
        });
      }
    }
  },
};
