import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Job {
  command: string[];
  input?: string;
  /** Text that its output must hold, so that a command which failed early is never timed. */
  expect?: string;
  /** Called before each round, outside the timing. */
  before?: () => void;
}

export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ccpelint-bench-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
Object.assign(process.env, {
  HOME: scratch,
  CODEX_HOME: join(scratch, 'codex'),
  CLAUDE_CONFIG_DIR: join(scratch, 'claude'),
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

export const median = (values: number[]): number =>
  values.toSorted((one, other) => one - other)[values.length >> 1]!;

function runOnce(cwd: string, { command, input, expect = '', before }: Job): number {
  before?.();
  const [program, ...args] = command;
  const started = performance.now();
  const { stdout, stderr, error } = spawnSync(program!, args, { cwd, input, maxBuffer: 2 ** 31 });
  const elapsed = performance.now() - started;
  if (error || !(stdout.includes(expect) || stderr.includes(expect)))
    throw new Error(
      `${args.join(' ')} did not print "${expect}": ${error ?? stderr.subarray(0, 500)}`,
    );
  return elapsed;
}

/** Runs the jobs in turn, round after round, after one untimed round if there are several. Gives each job's times. */
export function timeInTurn(cwd: string, jobs: Job[], rounds: number): number[][] {
  if (rounds > 1) for (const job of jobs) runOnce(cwd, job);
  const all = Array.from({ length: rounds }, () => jobs.map((job) => runOnce(cwd, job)));
  return jobs.map((_, index) => all.map((round) => round[index]!));
}

/** The median of each round's ratio, which a slow moment of the machine disturbs less than a ratio of medians. */
export const ratio = (times: number[], others: number[]): string =>
  `${median(times.map((time, round) => time / others[round]!)).toPrecision(2)}×`;

export const duration = (milliseconds: number): string =>
  milliseconds < 1000
    ? `${Math.round(milliseconds)} ms`
    : `${(milliseconds / 1000).toPrecision(3)} s`;

/** Peak resident memory, by GNU time where that is installed. */
export function peakMemory(cwd: string, job: Job): string {
  if (process.platform !== 'linux' || !existsSync('/usr/bin/time')) return 'n/a';
  const file = join(scratch, 'peak');
  runOnce(cwd, {
    ...job,
    command: ['/usr/bin/time', '--quiet', '-f', '%M', '-o', file, ...job.command],
  });
  return `${Math.round(Number(readFileSync(file, 'utf8')) / 1024)} MB`;
}

export function printTable(title: string, header: string[]): (row: string[]) => void {
  const printRow = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n## ${title}\n`);
  printRow(header);
  console.log(`|${'---|'.repeat(header.length)}`);
  return printRow;
}
