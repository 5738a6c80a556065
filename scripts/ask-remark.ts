import { writeFileSync } from 'node:fs';
import { type Step, step } from '../src/parser/remark.js';

const indented = (masks: string[]): string[] =>
  ['', '  ', '   ', '    '].flatMap((indent) => masks.map((mask) => indent + mask));
const MASKS = [
  '',
  '#',
  '---',
  '===',
  '***',
  '>',
  '> x',
  '> #',
  '> - x',
  '> 1. x',
  '> 2. x',
  '-   x',
  '1.  x',
  '2.  x',
  '22. x',
  '      x',
  '````',
  '````x',
  ...indented(['x', '- x', '1. x', '2. x', '```', '```x']),
];
const MAX_PRELUDE_LINES = 3;

/** A fence's contents, and a list or quote one level deep, are usual. */
const isUsual = (prelude: string): boolean => {
  const lines = prelude.split('\n').slice(0, -1);
  return (
    lines.length <= MAX_PRELUDE_LINES &&
    !/^ {3}|^ .*\n./.test(prelude) &&
    lines.filter(Boolean).length <= 2 &&
    !/\n {4}/.test(prelude)
  );
};

/** Asks remark, once at build time, what each usual kind of line does in each usual state. */
export function askRemark(): void {
  const steps: Record<string, Record<string, Step>> = {};
  const preludes = new Set(['']);
  for (const prelude of preludes) {
    const answers = [...MASKS, ...(prelude ? [] : ['---\n---'])].map((mask) => [mask, step(prelude, mask)] as const);
    steps[prelude] = Object.fromEntries(answers);
    for (const [, [, , next]] of answers) if (isUsual(next)) preludes.add(next);
  }
  // One JSON string for each state, parsed only when a file reaches that state.
  const encoded = Object.fromEntries(
    Object.entries(steps).map(([prelude, answers]) => [prelude, JSON.stringify(answers)]),
  );
  writeFileSync('src/parser/common-steps.js', `export const commonSteps = ${JSON.stringify(encoded)};\n`);
}
