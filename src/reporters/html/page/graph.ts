import { Graph, layout } from '@dagrejs/dagre';
import type { PageRun } from '../data.js';
import { shape } from './dom.js';

/** More than this can be neither read nor laid out at once. */
export const MAX_NODES = 60;
const MAX_EDGES = 200;
const NODE = { width: 200, height: 44 };
const MAX_LABEL_WIDTH = 26;

/** The runs linked to `starts`, nearest first, up to the limit. */
export function linkedRuns(starts: number[], neighbours: number[][]): Set<number> {
  const found = new Set<number>();
  for (const start of starts) {
    if (found.size >= MAX_NODES) break;
    if (found.has(start) || neighbours[start]!.length === 0) continue;
    const queue = [start];
    found.add(start);
    for (const index of queue) {
      for (const next of neighbours[index]!) {
        if (found.size < MAX_NODES && !found.has(next)) queue.push(next);
        if (found.size < MAX_NODES) found.add(next);
      }
    }
  }
  return found;
}

function shortened(text: string): string {
  let width = 0;
  const kept = [...text]
    .filter((character) => (width += character > '\u2e7f' ? 2 : 1) <= MAX_LABEL_WIDTH)
    .join('');
  return kept === text ? text : `${kept}…`;
}

export function graphView(
  runs: PageRun[],
  shown: Set<number>,
  selected: number | undefined,
  select: (index: number) => void,
): SVGElement {
  const graph = new Graph().setGraph({
    rankdir: 'LR',
    nodesep: 12,
    ranksep: 56,
    marginx: 6,
    marginy: 6,
  });
  for (const index of shown) graph.setNode(String(index), { ...NODE });
  const edges = [...shown]
    .flatMap((index) =>
      runs[index]!.inputs.filter((input) => shown.has(input)).map(
        (input) => [String(input), String(index)] as const,
      ),
    )
    .slice(0, MAX_EDGES);
  for (const [from, to] of edges) graph.setEdge(from, to, {});
  layout(graph);

  const lines = edges.map(([from, to]) => {
    const { points } = graph.edge(from, to) as { points: { x: number; y: number }[] };
    return shape('polyline', {
      class: 'edge',
      points: points.map(({ x, y }) => `${x},${y}`).join(' '),
      'marker-end': 'url(#arrow)',
    });
  });
  const nodes = [...shown].map((index) => {
    const { x, y } = graph.node(String(index)) as { x: number; y: number };
    const { verdict, participant, run, path } = runs[index]!;
    const attributes = {
      class: `node ${verdict}`,
      transform: `translate(${x - NODE.width / 2} ${y - NODE.height / 2})`,
      tabindex: 0,
      role: 'button',
      'aria-label': `${path}, ${verdict}`,
      'aria-current': String(index === selected),
    };
    const node = shape(
      'g',
      attributes,
      shape('title', {}, path),
      shape('rect', { ...NODE, rx: 6 }),
      shape('text', { x: 10, y: 18, class: 'name' }, shortened(participant)),
      shape('text', { x: 10, y: 35 }, shortened(`${verdict} · ${run}`)),
    );
    node.addEventListener('click', () => select(index));
    node.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      select(index);
    });
    return node;
  });
  const arrow = shape(
    'marker',
    {
      id: 'arrow',
      viewBox: '0 0 8 8',
      refX: 8,
      refY: 4,
      markerWidth: 7,
      markerHeight: 7,
      orient: 'auto',
    },
    shape('path', { d: 'M0 0 8 4 0 8z' }),
  );
  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  return shape(
    'svg',
    { width, height, role: 'group', 'aria-label': 'Which runs feed which' },
    shape('defs', {}, arrow),
    ...lines,
    ...nodes,
  );
}
