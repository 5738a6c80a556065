import { VERDICTS } from '../../../model/vocabulary.js';
import type { PageData } from '../data.js';
import { detailViews, findingViews } from './detail.js';
import { badge, byId, element } from './dom.js';
import { MAX_NODES, graphView, linkedRuns } from './graph.js';

const PAGE_SIZE = 100;

const data = JSON.parse(byId('data').textContent) as PageData;
const { runs } = data;
const filter = byId('filter') as HTMLInputElement;
const searchable = runs.map((run) =>
  [
    run.path,
    run.participant,
    run.run,
    run.mode,
    run.verdict,
    ...run.reasons,
    ...run.findings.map(({ ruleId }) => ruleId),
  ]
    .join(' ')
    .toLowerCase(),
);
const neighbours = runs.map(({ inputs }) => [...inputs]);
runs.forEach(({ inputs }, index) => inputs.forEach((input) => neighbours[input]!.push(index)));

const verdicts = new Set<string>();
let matches: number[] = [];
let selected: number | undefined;

function drawGraph(): void {
  const shown = linkedRuns(selected === undefined ? matches : [selected, ...matches], neighbours);
  byId('graph-note').textContent =
    shown.size === 0
      ? "None of these runs takes another's result as input."
      : shown.size >= MAX_NODES
        ? `The first ${MAX_NODES} linked runs. Select a run or filter to see others.`
        : 'An arrow leads from a result to the run that takes it as input.';
  byId('graph').replaceChildren(
    ...(shown.size > 0 ? [graphView(runs, shown, selected, select)] : []),
  );
}

function show(index: number): void {
  selected = index;
  byId('detail').replaceChildren(...detailViews(runs[index]!, data));
  byId('detail').scrollTop = 0;
  for (const row of byId('rows').children)
    row.setAttribute('aria-current', String(row.id === `run-${index}`));
  drawGraph();
}

function select(index: number): void {
  show(index);
  byId('detail').focus();
}

function rowView(index: number): HTMLElement {
  const { run, participant, mode, verdict, reasons, findings } = runs[index]!;
  const why = reasons.length > 0 ? reasons : [...new Set(findings.map(({ ruleId }) => ruleId))];
  const cells = [
    element('button', { class: 'link' }, run),
    element('div', {}, participant, element('small', { class: 'quiet' }, mode)),
    badge(verdict),
    element('span', { class: reasons.length > 0 ? '' : 'quiet' }, why.join(', ')),
  ];
  const row = element(
    'tr',
    { id: `run-${index}`, 'aria-current': String(index === selected) },
    ...cells.map((cell) => element('td', {}, cell)),
  );
  row.addEventListener('click', () => select(index));
  return row;
}

function showMore(): void {
  const rows = byId('rows');
  rows.append(
    ...matches.slice(rows.children.length, rows.children.length + PAGE_SIZE).map(rowView),
  );
  byId('more').hidden = rows.children.length >= matches.length;
  byId('count').textContent =
    `${matches.length} of ${runs.length}${rows.children.length < matches.length ? `, showing ${rows.children.length}` : ''}`;
}

function applyFilter(): void {
  const words = filter.value.toLowerCase().split(/\s+/);
  matches = [...runs.keys()].filter(
    (index) =>
      (verdicts.size === 0 || verdicts.has(runs[index]!.verdict)) &&
      words.every((word) => searchable[index]!.includes(word)),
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
byId('rows').addEventListener('keydown', (event) => {
  const row = (event.target as Element).closest('tr');
  const next =
    event.key === 'ArrowDown'
      ? row?.nextElementSibling
      : event.key === 'ArrowUp'
        ? row?.previousElementSibling
        : undefined;
  if (!next) return;
  event.preventDefault();
  next.querySelector('button')!.focus();
  show(Number(next.id.slice('run-'.length)));
});
byId('detail').addEventListener('keydown', (event) => {
  if (event.key === 'Escape')
    (document.querySelector<HTMLElement>(`#run-${selected} button`) ?? filter).focus();
});

applyFilter();
if (runs.length > 0)
  show(
    Math.max(
      0,
      runs.findIndex(({ verdict }) => verdict === 'rejected'),
    ),
  );
