import type { Level } from './finding.js';

/** `rules` and `explain` give this much of a rule's declaration. */
export interface RuleInfo {
  id: string;
  level: Level;
  summary: string;
  basis: string[];
  why: string;
  remedy: string;
  examples: { title: string; fires: boolean; changes: string[] }[];
}
