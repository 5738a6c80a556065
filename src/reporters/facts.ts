import { relative } from '../common/paths.js';
import type { Fact } from '../model/answers.js';
import type { Place } from '../model/place.js';
import type { Palette } from './palette.js';
import { visible } from './safe-text.js';

const BASES: Record<Fact['basis'], string> = {
  label: '',
  mention: ', from its words',
  implication: ', implied',
};

/** Returns `file:line`, with the file named from the run's folder. */
export const placeInRun = ({ file, line }: Place, run: string): string =>
  visible(`${relative(run, file)}:${line}`);

export const factText = (fact: Fact, run: string, palette: Palette): string =>
  `${visible(fact.value)}  ${palette.dim(`(${placeInRun(fact, run)}${BASES[fact.basis]})`)}`;
