// This file turns the answer of `status` into text.
import { addTo } from '../common/collections.js';
import { compareText } from '../common/text.js';
import type { RunStatus, StageStatus, StatusAnswer } from '../model/gate.js';
import { stageKeyOf } from '../queries/stages.js';
import { padded, widthOf } from './excerpt.js';
import { type Palette, VERDICT_WIDTH, verdictLabel } from './palette.js';
import { visible, visibleAtLineStart } from './safe-text.js';

const MAX_COLUMN_WIDTH = 64;
/** A run with no date is most likely still under way, so it stands last. */
const UNDATED = '~';

interface Column {
  title: string;
  cellOf: (run: RunStatus) => string;
}

/** Returns a column whose title and cells are padded to the widest of them, up to a limit. */
function columnOf(title: string, runs: RunStatus[], valueOf: (run: RunStatus) => string): Column {
  const shown = (run: RunStatus): string => visibleAtLineStart(valueOf(run));
  const widest = runs.reduce((most, run) => Math.max(most, widthOf(shown(run))), title.length);
  const width = Math.min(MAX_COLUMN_WIDTH, widest);
  return { title: padded(title, width), cellOf: (run) => padded(shown(run), width) };
}

function nextText({ next, nextBecause }: RunStatus): string {
  if (next === 'wait') return `waiting for ${nextBecause}`;
  return [next, nextBecause].filter(Boolean).join(': ');
}

function columnsFor(runs: RunStatus[], palette: Palette): Column[] {
  const columns = [
    columnOf('PARTICIPANT', runs, ({ participantId }) => participantId ?? '-'),
    columnOf('RUN', runs, ({ path }) => path),
    columnOf('DATE', runs, ({ date }) => date ?? '-'),
    {
      title: 'VERDICT'.padEnd(VERDICT_WIDTH),
      cellOf: (run: RunStatus) => verdictLabel(palette, run.verdict),
    },
    columnOf('FRESHNESS', runs, ({ freshness = '-' }) => freshness),
  ];
  if (runs.some(({ corroboration }) => corroboration))
    columns.push(columnOf('TRANSCRIPT', runs, ({ corroboration = '-' }) => corroboration));
  if (runs.some(({ approval }) => approval))
    columns.push(columnOf('OWNER', runs, ({ approval }) => approval?.state ?? '-'));
  return [...columns, { title: 'NEXT', cellOf: (run) => visible(nextText(run)) }];
}

function headingOf(names: (string | null)[], stages: StageStatus[], palette: Palette): string {
  const title = palette.bold(visibleAtLineStart(names.filter(Boolean).join(' / ')));
  if (stages.length === 0) return title;
  if (stages.every(({ done }) => done)) return `${title}: ${palette.green('done')}`;
  const obstacles = stages.flatMap((stage) => stage.obstacles).join(', and ');
  return `${title}: ${palette.red('not done')} (${visible(obstacles)})`;
}

const byDate = (one: RunStatus, other: RunStatus): number =>
  compareText(one.date ?? UNDATED, other.date ?? UNDATED);

/** A workflow's stages stand together, in the order in which they were begun. */
function groupsOf(runs: RunStatus[]): RunStatus[][] {
  const groups = new Map<string, RunStatus[]>();
  for (const run of runs.toSorted(byDate)) addTo(groups, stageKeyOf(run), run);
  const workflowOf = ([run]: RunStatus[]): string => stageKeyOf({ workflow: run?.workflow });
  return [...groups.values()].sort((one, other) => compareText(workflowOf(one), workflowOf(other)));
}

export function statusText({ runs, stages }: StatusAnswer, palette: Palette): string {
  if (runs.length + stages.length === 0) return 'No run matches.\n';
  const columns = columnsFor(runs, palette);
  const rowOf = (cells: string[]): string => `  ${cells.join('  ')}`.trimEnd();
  const unshown = new Map<string, StageStatus[]>();
  for (const stage of stages) addTo(unshown, stageKeyOf(stage), stage);

  const paragraphs: string[] = [];
  for (const group of groupsOf(runs)) {
    const { workflow = null, stage = null } = group[0] ?? {};
    const key = stageKeyOf({ workflow, stage });
    const names = [workflow ?? '(no workflow)', stage ?? '(no stage)'];
    const lines = [
      headingOf(names, unshown.get(key) ?? [], palette),
      palette.dim(rowOf(columns.map(({ title }) => title))),
      ...group.map((run) => rowOf(columns.map(({ cellOf }) => cellOf(run)))),
    ];
    paragraphs.push(lines.join('\n'));
    unshown.delete(key);
  }
  for (const stage of [...unshown.values()].flat())
    paragraphs.push(headingOf([stage.workflow, stage.stage], [stage], palette));
  return `${paragraphs.join('\n\n')}\n`;
}
