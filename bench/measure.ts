import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Job {
  command: [program: string, ...args: string[]];
  input?: string;
  /** The output must hold this text, so that a command which failed early is never timed. */
  expect?: string;
  /** This is called before each round, outside the timing. It may change the command. */
  before?: () => void;
}

const MAX_OUTPUT_BYTES = 2 ** 31;
const QUOTED_STDERR_BYTES = 500;
const MS_PER_SECOND = 1000;
const KB_PER_MB = 1024;

export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ccpelint-bench-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
Object.assign(process.env, {
  HOME: scratch,
  CODEX_HOME: join(scratch, 'codex'),
  CLAUDE_CONFIG_DIR: join(scratch, 'claude'),
  CODEX_THREAD_ID: '',
  CLAUDE_CODE_SESSION_ID: '',
  CCPE_ROOT: '',
  NODE_OPTIONS: '',
});
// Loading extra certificates slows every Node start, which would flatter each ratio to `node -e 0`.
delete process.env.NODE_EXTRA_CA_CERTS;

export const BIN = resolve('dist/ccpelint.cjs');
export const ccpelint = (expect: string, ...args: string[]): Job => ({
  command: [process.execPath, BIN, ...args],
  expect,
});
export const BARE_NODE: Job = { command: [process.execPath, '-e', '0'] };

/** Returns an item that must exist, so that a missing one never turns into a wrong figure. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new Error(`A list of ${items.length} has no item ${index}.`);
  return item;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  return itemAt(sorted, Math.floor(sorted.length / 2));
}

function runOnce(cwd: string, job: Job): number {
  job.before?.();
  const { command, input, expect = '' } = job;
  const [program, ...args] = command;
  const started = performance.now();
  const { stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    input,
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  const elapsed = performance.now() - started;
  if (error || !(stdout.includes(expect) || stderr.includes(expect))) {
    const reason = error ?? stderr.subarray(0, QUOTED_STDERR_BYTES);
    throw new Error(`${args.join(' ')} did not print "${expect}": ${reason}`);
  }
  return elapsed;
}

/**
 * Runs the jobs in turn, round after round, and returns a function that gives a job's times.
 * If there are several rounds, an untimed one comes first.
 */
export function timeInTurn(cwd: string, jobs: Job[], rounds: number): (job: Job) => number[] {
  if (rounds > 1) for (const job of jobs) runOnce(cwd, job);
  const all = Array.from({ length: rounds }, () => jobs.map((job) => runOnce(cwd, job)));
  return (job) => all.map((round) => itemAt(round, jobs.indexOf(job)));
}

export function medianTime(cwd: string, job: Job, rounds: number): number {
  const timesOf = timeInTurn(cwd, [job], rounds);
  return median(timesOf(job));
}

/**
 * Returns the median of each round's ratio. A slow moment of the machine disturbs that less than it
 * does a ratio of medians.
 */
export const ratio = (times: number[], others: number[], digits = 2): string =>
  `${median(times.map((time, round) => time / itemAt(others, round))).toPrecision(digits)}×`;

export const duration = (milliseconds: number): string =>
  milliseconds < MS_PER_SECOND
    ? `${Math.round(milliseconds)} ms`
    : `${(milliseconds / MS_PER_SECOND).toPrecision(3)} s`;

/** Returns the peak resident memory, by GNU time where that is installed. */
export function peakMemory(cwd: string, job: Job): string {
  if (process.platform !== 'linux' || !existsSync('/usr/bin/time')) return 'n/a';
  const file = join(scratch, 'peak');
  runOnce(cwd, {
    ...job,
    command: ['/usr/bin/time', '--quiet', '-f', '%M', '-o', file, ...job.command],
  });
  return `${Math.round(Number(readFileSync(file, 'utf8')) / KB_PER_MB)} MB`;
}

/** Prints the head of a Markdown table, and returns a function that prints one row. */
export function printTable(title: string, header: string[]): (row: string[]) => void {
  const printRow = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n## ${title}\n`);
  printRow(header);
  console.log(`|${'---|'.repeat(header.length)}`);
  return printRow;
}
