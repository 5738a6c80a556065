import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  BARE_NODE,
  type Job,
  ccpelint,
  duration,
  median,
  peakMemory,
  printTable,
  ratio,
  timeInTurn,
} from './measure.js';
import { syntheticTree, untidyTree } from './trees.js';

// The native binary, without the Node script that npm puts in front of it.
const platform = readdirSync('bench/node_modules/@rumdl').sort()[0]!;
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
/** markdownlint-cli2 takes minutes on larger trees. */
const MAX_FOR_MARKDOWNLINT = 1500;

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
    ...[28, 280].map((copies) => () => ({ kind: 'untidy', ...untidyTree(copies) })),
  ];
  for (const make of trees) {
    const { kind, root, runs } = make();
    const own = ccpelint(`${runs} runs`);
    const [ours, rumdl, node] = timeInTurn(
      root,
      [own, RUMDL, BARE_NODE],
      runs > 50_000 ? 1 : runs > 5000 ? 3 : 11,
    ) as [number[], number[], number[]];
    const [slow] = runs <= MAX_FOR_MARKDOWNLINT ? timeInTurn(root, [MARKDOWNLINT], 1) : [];
    const markdownlint = slow ? [duration(slow[0]!), ratio([median(ours)], slow)] : ['', ''];
    const memory = runs > 50_000 ? '' : peakMemory(root, RUMDL);
    row([
      `${runs.toLocaleString('en')} ${kind} runs`,
      duration(median(ours)),
      peakMemory(root, own),
      duration(median(rumdl)),
      memory,
      ratio(ours, rumdl),
      ...markdownlint,
      runs < 100 ? ratio(ours, node) : '',
    ]);
  }
}
