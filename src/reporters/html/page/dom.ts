/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import { guaranteed } from '../../../common/errors.js';

type Child = Node | string | undefined | false;

function filled<Made extends Element>(
  made: Made,
  attributes: Record<string, string | number>,
  children: Child[],
): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  // A string becomes a text node, so nothing from a record is ever parsed as markup.
  made.append(...children.filter((child) => child !== undefined && child !== false));
  return made;
}

export const element = (
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: Child[]
): HTMLElement => filled(document.createElement(tag), attributes, children);

export const shape = (
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: Child[]
): SVGElement =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export const byId = (id: string): HTMLElement =>
  guaranteed(document.getElementById(id), `the element #${id}`);

export const badge = (verdict: string): HTMLElement =>
  element('span', { class: `badge ${verdict}` }, verdict);
