import { cpSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  BARE_NODE,
  type Job,
  ccpelint,
  duration,
  itemAt,
  median,
  printTable,
  ratio,
  scratch,
  timeInTurn,
} from './measure.js';
import { git, runsOf, syntheticTree, write } from './trees.js';

const NEW_RUN = 'ccpe/invocations/reviewer-1/new';
const REDONE_RUN = 'ccpe/invocations/reviewer-1/redone';
const STAGE = 'pass-1';
const FEW_RUNS = 30;
const MANY_RUNS = 1000;
const ROUNDS = 7;
const OVER_A_SECOND_MS = 1100;

/** Makes a repository in which one run is new and staged. */
function repositoryOf(runs: number): { root: string; run: string } {
  const root = join(scratch, `repository-${runs}`);
  cpSync(syntheticTree(runs), root, { recursive: true });
  const run = itemAt(runsOf(root), 0);
  git(root, 'init');
  git(root, 'add', '--', '.', `:!${run}`);
  git(root, 'commit', '-m', 'Start');
  // git compares the content of every file that is as new as its index. In a real repository the
  // files are older, so this waits and then has `git status` write the index again.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, OVER_A_SECOND_MS);
  git(root, 'status');
  git(root, 'add', '.');
  return { root, run };
}

function readingJobs(run: string): Record<string, Job> {
  const formats = {
    json: '"runs"',
    sarif: '"results"',
    github: ' runs',
    gitlab: 'check_name',
    junit: 'testcase',
    markdown: 'Verdict',
    unix: 'packet-only',
    html: '</html>',
  };
  return {
    lint: ccpelint(' runs:'),
    '`gate` on one run': ccpelint('Yes', 'gate', run),
    '`gate --stage`': ccpelint('relied on', 'gate', '--stage', STAGE),
    '`show`': ccpelint('What the records show', 'show', run),
    '`status`': ccpelint('formal', 'status'),
    '`checklist`': ccpelint('passed', 'checklist', run),
    '`preflight`': ccpelint('ready', 'preflight', run),
    '`doctor`': ccpelint('is ready', 'doctor'),
    '`explain`': ccpelint('Why', 'explain', 'packet-only'),
    '`--staged`': ccpelint('1 run:', '--staged'),
    '`--since`': ccpelint('1 run:', '--since', 'HEAD'),
    '`hook`': { ...ccpelint('', 'hook'), input: '{}' },
    '`--fix-dry-run`': ccpelint('Would make', '--fix-dry-run'),
    ...Object.fromEntries(
      Object.entries(formats).map(([format, sign]) => [
        `\`--format ${format}\``,
        ccpelint(sign, '--format', format),
      ]),
    ),
    'API `lint()`': {
      command: [
        process.execPath,
        '-p',
        `require(${JSON.stringify(resolve('dist/index.cjs'))}).lint().summary`,
      ],
      expect: 'formal',
    },
  };
}

/** The order of these jobs matters, since each round's `record` needs that round's `new`. */
function writingJobs(root: string): Record<string, Job> {
  const task = [
    '--workflow',
    'w',
    '--stage',
    's',
    '--task',
    'Review it.',
    '--input',
    'drafts/outline.md',
    '--run-id',
    'new',
  ];
  let serial = 0;
  const register: Job = {
    ...ccpelint('registered', 'register'),
    // Each round registers a new artifact, since a known one would write nothing.
    before: () => {
      const artifact = `agents/a${serial++}.agent.md`;
      write(root, { [artifact]: '# A\n' });
      register.command = ccpelint('registered', 'register', artifact).command;
    },
  };
  return {
    '`init`': ccpelint('Nothing is missing', 'init'),
    '`register`': register,
    '`new`': {
      ...ccpelint(NEW_RUN, 'new', 'reviewer-1', ...task),
      before: () => rmSync(join(root, NEW_RUN), { recursive: true, force: true }),
    },
    '`record`': {
      ...ccpelint(NEW_RUN, 'record', NEW_RUN, '--attest', 'a benchmark'),
      input: 'Fine.',
    },
    '`approve`': ccpelint('refused on', 'approve', NEW_RUN, '--reject'),
    '`new --continue`': ccpelint('follow-up', 'new', '--continue', NEW_RUN, '--task', 'Go on.'),
    '`new --supersedes`': {
      ...ccpelint(REDONE_RUN, 'new', '--supersedes', NEW_RUN, '--run-id', 'redone'),
      before: () => rmSync(join(root, REDONE_RUN), { recursive: true, force: true }),
    },
    '`baseline`': ccpelint('Recorded', 'baseline'),
  };
}

interface Timing {
  name: string;
  /** The cells give the job's time, and its ratio to the yardstick's. */
  cells: string[];
}

function timingsIn(runs: number, yardstick: Job): Timing[] {
  const { root, run } = repositoryOf(runs);
  return [readingJobs(run), writingJobs(root)].flatMap((jobs) => {
    const timesOf = timeInTurn(root, [yardstick, ...Object.values(jobs)], ROUNDS);
    return Object.entries(jobs).map(([name, job]) => ({
      name,
      cells: [duration(median(timesOf(job))), ratio(timesOf(job), timesOf(yardstick))],
    }));
  });
}

export function everyInterface(): void {
  const small = timingsIn(FEW_RUNS, BARE_NODE);
  const large = timingsIn(MANY_RUNS, ccpelint(' runs:'));
  const row = printTable('Every interface', [
    '',
    '30 runs',
    '÷ `node -e 0`',
    '1,000 runs',
    '÷ a plain lint',
  ]);
  for (const [index, { name, cells }] of small.entries())
    row([name, ...cells, ...itemAt(large, index).cells]);
}
