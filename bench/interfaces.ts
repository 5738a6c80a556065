import { cpSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  BARE_NODE,
  type Job,
  ccpelint,
  duration,
  median,
  printTable,
  ratio,
  scratch,
  timeInTurn,
} from './measure.js';
import { git, runsOf, syntheticTree, write } from './trees.js';

const NEW_RUN = 'ccpe/invocations/reviewer-1/new';

/** A repository in which one run is new and staged. */
function repositoryOf(runs: number): { root: string; run: string } {
  const root = join(scratch, `repository-${runs}`);
  cpSync(syntheticTree(runs), root, { recursive: true });
  const [run] = runsOf(root) as [string];
  git(root, 'init');
  git(root, 'add', '--', '.', `:!${run}`);
  git(root, 'commit', '-m', 'Start');
  // git compares the content of files that are no older than its index, which a real repository's are.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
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

/** In this order, since each round's `record` needs that round's `new`. */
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
  const register = ccpelint('registered', 'register', '');
  return {
    '`init`': ccpelint('Nothing is missing', 'init'),
    '`register`': {
      ...register,
      before: () =>
        write(root, { [(register.command[3] = `agents/a${serial++}.agent.md`)]: '# A\n' }),
    },
    '`new`': {
      ...ccpelint(NEW_RUN, 'new', 'reviewer-1', ...task),
      before: () => rmSync(join(root, NEW_RUN), { recursive: true, force: true }),
    },
    '`record`': {
      ...ccpelint(NEW_RUN, 'record', NEW_RUN, '--attest', 'a benchmark'),
      input: 'Fine.',
    },
    '`baseline`': ccpelint('Recorded', 'baseline'),
  };
}

export function everyInterface(): void {
  const [small, large] = [30, 1000].map((runs) => {
    const { root, run } = repositoryOf(runs);
    return [readingJobs(run), writingJobs(root)].flatMap((jobs) => {
      const [yardstick, ...times] = timeInTurn(
        root,
        [runs === 30 ? BARE_NODE : ccpelint(' runs:'), ...Object.values(jobs)],
        7,
      );
      return Object.keys(jobs).map((name, index) => [
        name,
        duration(median(times[index]!)),
        ratio(times[index]!, yardstick!),
      ]);
    });
  }) as [string[][], string[][]];
  const row = printTable('Every interface', [
    '',
    '30 runs',
    '÷ `node -e 0`',
    '1,000 runs',
    '÷ a plain lint',
  ]);
  small.forEach((cells, index) => row([...cells, ...large[index]!.slice(1)]));
}
