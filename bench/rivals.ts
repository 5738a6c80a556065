import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  BARE_NODE,
  type Job,
  ccpelint,
  duration,
  itemAt,
  median,
  medianTime,
  peakMemory,
  printTable,
  ratio,
  timeInTurn,
} from './measure.js';
import { syntheticTree, untidyTree } from './trees.js';

// This times rumdl's native binary, without the Node script that npm puts in front of it.
const platform = itemAt(readdirSync('bench/node_modules/@rumdl').sort(), 0);
const RUMDL: Job = {
  command: [resolve(`bench/node_modules/@rumdl/${platform}/rumdl`), 'check', '--no-cache', '.'],
  expect: 'ssues',
};
const MARKDOWNLINT: Job = {
  command: [
    process.execPath,
    resolve('bench/node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs'),
    '**/*.md',
  ],
  expect: 'Summary',
};
/** On a tree with more runs, markdownlint-cli2 takes minutes. */
const MAX_FOR_MARKDOWNLINT = 1500;
/** Node's start-up is a large share of the time only below this many runs. */
const SMALL_TREE = 100;
const LARGE_TREE = 5000;
const HUGE_TREE = 50_000;
const UNTIDY_COPIES = [28, 280];

function roundsFor(runs: number): number {
  if (runs > HUGE_TREE) return 1;
  return runs > LARGE_TREE ? 3 : 11;
}

function markdownlintCells(root: string, runs: number, ownTime: number): string[] {
  if (runs > MAX_FOR_MARKDOWNLINT) return ['', ''];
  const time = medianTime(root, MARKDOWNLINT, 1);
  return [duration(time), ratio([ownTime], [time])];
}

export function againstRivals(sizes: number[]): void {
  const row = printTable('Against other linters', [
    'Tree',
    'ccpelint',
    'Memory',
    'rumdl',
    'Memory',
    'ccpelint ÷ rumdl',
    'markdownlint-cli2',
    'ccpelint ÷ it',
    'ccpelint ÷ `node -e 0`',
  ]);
  const trees = [
    ...sizes.map((runs) => () => ({ kind: 'synthetic', root: syntheticTree(runs), runs })),
    ...UNTIDY_COPIES.map((copies) => () => ({ kind: 'untidy', ...untidyTree(copies) })),
  ];
  for (const make of trees) {
    const { kind, root, runs } = make();
    const own = ccpelint(`${runs} runs`);
    const timesOf = timeInTurn(root, [own, RUMDL, BARE_NODE], roundsFor(runs));
    const ours = timesOf(own);
    const rumdl = timesOf(RUMDL);
    const markdownlint = markdownlintCells(root, runs, median(ours));
    const memory = runs > HUGE_TREE ? '' : peakMemory(root, RUMDL);
    row([
      `${runs.toLocaleString('en')} ${kind} runs`,
      duration(median(ours)),
      peakMemory(root, own),
      duration(median(rumdl)),
      memory,
      ratio(ours, rumdl),
      ...markdownlint,
      runs < SMALL_TREE ? ratio(ours, timesOf(BARE_NODE)) : '',
    ]);
  }
}
