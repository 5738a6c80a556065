// This file keeps remark's answers, so that it is asked about each mask only once in each state.
import { type BlockRole, step } from './remark.js';

/** A state stands for the blocks that are open after some lines, such as a list in a quote. */
export interface BlockState {
  /** These few masked lines open the same blocks. */
  prelude: string;
  /** Holds remark's answer for each mask that has been met in this state. */
  transitions: Map<string, Transition>;
}

export interface Transition {
  role: BlockRole;
  quoted: boolean;
  next: BlockState;
}

const states = new Map<string, BlockState>();

function stateFor(prelude: string): BlockState {
  const known = states.get(prelude);
  if (known) return known;
  const state: BlockState = { prelude, transitions: new Map() };
  states.set(prelude, state);
  return state;
}

export const START = stateFor('');

/** Returns the role of a masked line in some state, and the state after it. */
export function follow(state: BlockState, mask: string): Transition {
  const known = state.transitions.get(mask);
  if (known) return known;
  const [role, quoted, prelude] = step(state.prelude, mask);
  const transition = { role, quoted, next: stateFor(prelude) };
  state.transitions.set(mask, transition);
  return transition;
}
