import { appendFileSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CHAINS, type Chain, linkOf, writeChain } from './chains.js';
import {
  type Job,
  ccpelint,
  duration,
  median,
  medianTime,
  peakMemory,
  printTable,
  ratio,
  scratch,
  timeInTurn,
} from './measure.js';

const SHORT = 1000;
const LONG = 10_000;
const ROUNDS = 3;
const LARGE_BYTES = 1e9;
const LINES_IN_PIECE = 100_000;
const LARGE_RUN = 'ccpe/invocations/critic/large';

function chainRows(key: string, chain: Chain): string[][] {
  const [short, long] = [SHORT, LONG].map((length) => {
    const root = writeChain(join(scratch, `${key}-${length}`), chain, length);
    const last = linkOf(chain, length - 1);
    const jobs = [ccpelint('Yes', 'gate', last), ccpelint(last, 'status')];
    const timesOf = timeInTurn(root, jobs, ROUNDS);
    return jobs.map(timesOf);
  });
  return ['`gate` on the last', '`status`'].map((name, index) => {
    const [few = [], many = []] = [short?.[index], long?.[index]];
    return [chain.name, name, duration(median(few)), duration(median(many)), ratio(many, few)];
  });
}

function largeInputCells(lineEnd: string): string[] {
  const root = writeChain(join(scratch, `large-input-${lineEnd.length}`), CHAINS.results, 2);
  const file = join(root, 'large.txt');
  const piece = `A line of a long log, 也有中文。${lineEnd}`.repeat(LINES_IN_PIECE);
  do appendFileSync(file, piece);
  while (statSync(file).size < LARGE_BYTES);

  const again = ['--supersedes', linkOf(CHAINS.results, 0), '--run-id', 'large'];
  const prepare: Job = {
    ...ccpelint(LARGE_RUN, 'new', ...again, '--input', 'large.txt'),
    before: () => rmSync(join(root, LARGE_RUN), { recursive: true, force: true }),
  };
  const reply = readFileSync(join(root, linkOf(CHAINS.results, 0), 'returned-output.md'), 'utf8')
    .replace('link-0', 'large')
    .replace(/(?<=thread_id: )\w/, 'a');
  const save: Job = {
    ...ccpelint('formal', 'record', LARGE_RUN),
    input: reply,
    before: () => void medianTime(root, prepare, 1),
  };
  const cells = [prepare, save, ccpelint('It is current', 'gate', LARGE_RUN)].map(
    (job) => `${duration(medianTime(root, job, 1))}, ${peakMemory(root, job)}`,
  );
  rmSync(file);
  return cells;
}

export function withReceipts(): void {
  const header = ['Chain', 'Command', '1,000 runs', '10,000 runs', 'Ratio'];
  const chainRow = printTable('Long chains', header);
  for (const [key, chain] of Object.entries(CHAINS)) chainRows(key, chain).forEach(chainRow);

  const inputRow = printTable('A 1 GB input', ['Line ends', '`new`', '`record`', '`gate`']);
  inputRow(['LF', ...largeInputCells('\n')]);
  inputRow(['CRLF', ...largeInputCells('\r\n')]);
}
