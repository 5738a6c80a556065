// Runs may form long chains and circles, so these walks use a queue and never recur.
import { addTo } from '../../common/collections.js';

type Step<Node> = (node: Node) => Iterable<Node>;

/** Returns some nodes, and all that can be reached from them. */
export function reachedFrom<Node>(starts: Iterable<Node>, next: Step<Node>): Set<Node> {
  const reached = new Set(starts);
  // A set's loop also reaches what is added on the way.
  for (const node of reached) for (const each of next(node)) reached.add(each);
  return reached;
}

export interface Spreading<Node, Item> {
  /** A node gets items from these others. */
  sourcesOf: Step<Node>;
  ownOf: (node: Node) => Item[];
  /** Returns what a node is to keep of an item that a source has, given what it has so far. */
  inherit: (node: Node, item: Item, kept: ReadonlySet<Item>, source: Node) => Item | undefined;
}

/** Passes items from each node to those that take from it, until nothing more is kept. */
export function spread<Node, Item>(
  nodes: Iterable<Node>,
  { sourcesOf, ownOf, inherit }: Spreading<Node, Item>,
): Map<Node, Set<Item>> {
  const takers = new Map<Node, Node[]>();
  const items = new Map<Node, Set<Item>>();
  const queue: [Node, Item][] = [];
  const keep = (node: Node, item: Item | undefined): void => {
    const kept = items.get(node);
    if (item === undefined || !kept || kept.has(item)) return;
    kept.add(item);
    queue.push([node, item]);
  };
  for (const node of nodes) {
    items.set(node, new Set());
    for (const source of sourcesOf(node)) addTo(takers, source, node);
    for (const item of ownOf(node)) keep(node, item);
  }
  for (const [source, item] of queue) {
    for (const taker of takers.get(source) ?? [])
      keep(taker, inherit(taker, item, items.get(taker) ?? new Set(), source));
  }
  return items;
}
