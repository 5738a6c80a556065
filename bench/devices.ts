// Each device that exists only for speed is taken out of a copy of the build, to show its worth.
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Job,
  duration,
  median,
  peakMemory,
  printTable,
  ratio,
  scratch,
  timeInTurn,
} from './measure.js';
import { syntheticTree, untidyTree } from './trees.js';

interface Device {
  name: string;
  tree: () => { kind: string; root: string; runs: number };
  rounds: number;
  remove: (dist: string) => void;
  /** Both sides are measured on one thread, as in an editor. */
  isOnOneThread?: true;
}

const filesIn = (dist: string, ending: string): string[] =>
  readdirSync(dist)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(dist, name));

function replaceInBundles(dist: string, code: string, replacement: string): void {
  const file = filesIn(dist, '.cjs').find((each) => readFileSync(each, 'utf8').includes(code));
  if (!file) throw new Error(`No bundle holds "${code}", so that device cannot be taken out.`);
  writeFileSync(file, readFileSync(file, 'utf8').replace(code, replacement));
}

const removeThreads = (dist: string): void =>
  replaceInBundles(dist, 'const threads = startThreads(', 'const threads = void (');

function lintWithout(removals: Device['remove'][], runs: number): Job {
  const dist = mkdtempSync(join(scratch, 'dist-'));
  cpSync('dist', dist, { recursive: true });
  for (const remove of removals) remove(dist);
  return { command: [process.execPath, join(dist, 'ccpelint.cjs')], expect: `${runs} runs` };
}

const synthetic = (runs: number) => () => ({ kind: 'synthetic', root: syntheticTree(runs), runs });
const untidy = (copies: number) => () => ({ kind: 'untidy', ...untidyTree(copies) });

const DEVICES: Device[] = [
  {
    name: 'Bytecode cache',
    tree: synthetic(30),
    rounds: 41,
    remove: (dist) => filesIn(dist, '.cache').forEach((file) => rmSync(file)),
  },
  {
    name: 'Limited inlining',
    tree: untidy(28),
    rounds: 15,
    remove: (dist) => replaceInBundles(dist, 'if (done === 1) limitInlining(total);', ''),
  },
  {
    name: 'Threads',
    tree: synthetic(10_000),
    rounds: 3,
    remove: removeThreads,
  },
  {
    name: 'Copied keys, on one thread',
    isOnOneThread: true,
    tree: synthetic(10_000),
    rounds: 3,
    remove: (dist) => replaceInBundles(dist, 'const key = detached(text)', 'const key = text'),
  },
];

export function worthOfDevices(): void {
  const header = ['Device', 'Tree', 'Time', 'Without it', 'Ratio', 'Memory', 'Without it'];
  const row = printTable('Speed devices', header);
  for (const { name, tree, rounds, remove, isOnOneThread } of DEVICES) {
    const { kind, root, runs } = tree();
    const shared = isOnOneThread ? [removeThreads] : [];
    const whole = lintWithout(shared, runs);
    const without = lintWithout([...shared, remove], runs);
    const timesOf = timeInTurn(root, [whole, without], rounds);
    row([
      name,
      `${runs.toLocaleString('en')} ${kind} runs`,
      duration(median(timesOf(whole))),
      duration(median(timesOf(without))),
      ratio(timesOf(without), timesOf(whole), 3),
      peakMemory(root, whole),
      peakMemory(root, without),
    ]);
  }
}
