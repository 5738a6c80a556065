import { Graph, layout } from '@dagrejs/dagre';
import { shape } from './dom.js';
import type { LinkedRun } from './runs.js';

/** A larger graph is too slow to lay out and too crowded to read. */
export const MAX_NODES = 60;
const MAX_EDGES = 200;
const NODE = { width: 200, height: 44 };
const MAX_LABEL_WIDTH = 26;
/** The characters after this one, Chinese among them, are taken to be twice as wide. */
const LAST_NARROW_CHARACTER = '\u2e7f';
const LAYOUT = { rankdir: 'LR', nodesep: 12, ranksep: 56, marginx: 6, marginy: 6 };
const ARROW = {
  id: 'arrow',
  viewBox: '0 0 8 8',
  refX: 8,
  refY: 4,
  markerWidth: 7,
  markerHeight: 7,
  orient: 'auto',
};

interface Point {
  x: number;
  y: number;
}

/** Returns the runs that are linked to `starts`, nearest first, up to the limit. */
export function runsAround(starts: LinkedRun[]): Set<LinkedRun> {
  const found = new Set<LinkedRun>();
  for (const start of starts) {
    if (found.has(start) || start.neighbours.length === 0) continue;
    // A loop over a set also visits what is added on the way.
    const queue = new Set([start]);
    for (const run of queue) {
      found.add(run);
      if (found.size >= MAX_NODES) return found;
      for (const next of run.neighbours) queue.add(next);
    }
  }
  return found;
}

function shortened(text: string): string {
  let width = 0;
  let kept = '';
  for (const character of text) {
    width += character > LAST_NARROW_CHARACTER ? 2 : 1;
    if (width > MAX_LABEL_WIDTH) return `${kept}…`;
    kept += character;
  }
  return text;
}

function edgeView({ points }: { points: Point[] }): SVGElement {
  return shape('polyline', {
    class: 'edge',
    points: points.map(({ x, y }) => `${x},${y}`).join(' '),
    'marker-end': 'url(#arrow)',
  });
}

function nodeView(
  { verdict, participant, run, path }: LinkedRun,
  { x, y }: Point,
  isSelected: boolean,
  select: () => void,
): SVGElement {
  const attributes = {
    class: `node ${verdict}`,
    transform: `translate(${x - NODE.width / 2} ${y - NODE.height / 2})`,
    tabindex: 0,
    role: 'button',
    'aria-label': `${path}, ${verdict}`,
    'aria-current': String(isSelected),
  };
  const node = shape(
    'g',
    attributes,
    shape('title', {}, path),
    shape('rect', { ...NODE, rx: 6 }),
    shape('text', { x: 10, y: 18, class: 'name' }, shortened(participant)),
    shape('text', { x: 10, y: 35 }, shortened(`${verdict} · ${run}`)),
  );
  node.addEventListener('click', select);
  node.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    select();
  });
  return node;
}

function edgesAmong(runs: Set<LinkedRun>): [from: string, to: string][] {
  const edges: [string, string][] = [];
  for (const { id, sources } of runs)
    for (const source of sources) if (runs.has(source)) edges.push([source.id, id]);
  return edges.slice(0, MAX_EDGES);
}

export function graphView(
  shown: Set<LinkedRun>,
  selected: LinkedRun | undefined,
  select: (run: LinkedRun) => void,
): SVGElement {
  // The layout writes its results into these objects, so each is a copy.
  const graph = new Graph().setGraph({ ...LAYOUT });
  for (const { id } of shown) graph.setNode(id, { ...NODE });
  const edges = edgesAmong(shown);
  for (const [from, to] of edges) graph.setEdge(from, to, {});
  layout(graph);

  const lines = edges.map(([from, to]) => edgeView(graph.edge(from, to) as { points: Point[] }));
  const nodes = [...shown].map((run) =>
    nodeView(run, graph.node(run.id) as Point, run === selected, () => select(run)),
  );
  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  return shape(
    'svg',
    { width, height, role: 'group', 'aria-label': 'Which runs feed which' },
    shape('defs', {}, shape('marker', ARROW, shape('path', { d: 'M0 0 8 4 0 8z' }))),
    ...lines,
    ...nodes,
  );
}
