import { VERDICTS } from '../../../model/vocabulary.js';
import type { PageData } from '../data.js';
import { detailViews, findingViews } from './detail.js';
import { badge, byId, element } from './dom.js';
import { MAX_NODES, graphView, runsAround } from './graph.js';
import { type LinkedRun, linkRuns } from './runs.js';

const PAGE_SIZE = 100;
const SPACES = /\s+/;

const data = JSON.parse(byId('data').textContent) as PageData;
const runs = linkRuns(data.runs);
const filter = byId('filter') as HTMLInputElement;

const verdicts = new Set<string>();
let matches: LinkedRun[] = [];
let selected: LinkedRun | undefined;

const rowIdOf = ({ id }: LinkedRun): string => `run-${id}`;

/** Returns the button in a run's row, or undefined where the table does not show that run. */
const buttonOf = (run: LinkedRun): HTMLElement | undefined =>
  document.querySelector<HTMLElement>(`#${rowIdOf(run)} button`) ?? undefined;

function graphNote(shownRuns: number): string {
  if (shownRuns === 0) return "None of these runs takes another's result as input.";
  if (shownRuns >= MAX_NODES)
    return `The first ${MAX_NODES} linked runs. Select a run or filter to see others.`;
  return 'An arrow leads from a result to the run that takes it as input.';
}

function drawGraph(): void {
  const shown = runsAround(selected ? [selected, ...matches] : matches);
  byId('graph-note').textContent = graphNote(shown.size);
  byId('graph').replaceChildren(...(shown.size > 0 ? [graphView(shown, selected, select)] : []));
}

function show(run: LinkedRun): void {
  selected = run;
  byId('detail').replaceChildren(...detailViews(run, data));
  byId('detail').scrollTop = 0;
  for (const row of byId('rows').children)
    row.setAttribute('aria-current', String(row.id === rowIdOf(run)));
  drawGraph();
}

function select(run: LinkedRun): void {
  show(run);
  byId('detail').focus();
}

/** Moves from a run's row to the one below or above it, if an arrow key was pressed. */
function moveByKey(event: KeyboardEvent, from: LinkedRun): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  const next = matches[matches.indexOf(from) + (event.key === 'ArrowDown' ? 1 : -1)];
  const button = next && buttonOf(next);
  if (!next || !button) return;
  event.preventDefault();
  button.focus();
  show(next);
}

function rowView(run: LinkedRun): HTMLElement {
  const { participant, mode, verdict, reasons, findings } = run;
  const why = reasons.length > 0 ? reasons : [...new Set(findings.map(({ ruleId }) => ruleId))];
  const cells = [
    element('button', { class: 'link' }, run.run),
    element('div', {}, participant, element('small', { class: 'quiet' }, mode)),
    badge(verdict),
    element('span', { class: reasons.length > 0 ? '' : 'quiet' }, why.join(', ')),
  ];
  const row = element(
    'tr',
    { id: rowIdOf(run), 'aria-current': String(run === selected) },
    ...cells.map((cell) => element('td', {}, cell)),
  );
  row.addEventListener('click', () => select(run));
  row.addEventListener('keydown', (event) => moveByKey(event, run));
  return row;
}

function showMore(): void {
  const rows = byId('rows');
  rows.append(
    ...matches.slice(rows.children.length, rows.children.length + PAGE_SIZE).map(rowView),
  );
  const hasMore = rows.children.length < matches.length;
  const showing = hasMore ? `, showing ${rows.children.length}` : '';
  byId('more').hidden = !hasMore;
  byId('count').textContent = `${matches.length} of ${runs.length}${showing}`;
}

function applyFilter(): void {
  const words = filter.value.toLowerCase().split(SPACES);
  matches = runs.filter(
    ({ verdict, searchText }) =>
      (verdicts.size === 0 || verdicts.has(verdict)) &&
      words.every((word) => searchText.includes(word)),
  );
  byId('rows').replaceChildren();
  showMore();
  drawGraph();
}

function totalView(verdict: string): HTMLElement {
  const amount = runs.filter((run) => run.verdict === verdict).length;
  const button = element(
    'button',
    { class: `total ${verdict}`, 'aria-pressed': 'false' },
    element('strong', {}, String(amount)),
    ` ${verdict}`,
  );
  button.addEventListener('click', () => {
    if (!verdicts.delete(verdict)) verdicts.add(verdict);
    button.setAttribute('aria-pressed', String(verdicts.has(verdict)));
    applyFilter();
  });
  return button;
}

byId('summary').textContent =
  `${runs.length} ${runs.length === 1 ? 'run' : 'runs'}; ${data.totals}`;
byId('totals').append(...VERDICTS.map(totalView));
byId('project').hidden = data.projectFindings.length === 0;
byId('project').append(...findingViews(data.projectFindings, data));
filter.addEventListener('input', applyFilter);
byId('more').addEventListener('click', showMore);
byId('detail').addEventListener('keydown', (event) => {
  if (event.key !== 'Escape') return;
  const button = selected && buttonOf(selected);
  (button ?? filter).focus();
});

applyFilter();
const firstShown = runs.find(({ verdict }) => verdict === 'rejected') ?? runs[0];
if (firstShown) show(firstShown);
