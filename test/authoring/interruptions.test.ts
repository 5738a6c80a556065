import { readdirSync, utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { status } from '../../src/index.js';
import { CCPE_ROOT, REPLY_WITH_METADATA, TASK_FLAGS } from '../support/authoring.js';
import { SENT, SIMULATED } from '../support/examples.js';
import {
  RUN,
  cli,
  mapValues,
  readTree,
  sampleId,
  sampleProject,
  writeTree,
} from '../support/trees.js';
import { withReceipt } from '../support/workflows.js';

const UNNAMED = { ...SENT, packet: { execution_status: 'sent', thread_id: '' } };
const STOPPED = {
  ...UNNAMED,
  files: { 'returned-output.md': 'blocked_missing_canonical_artifact\n' },
};
const RECEIPTED = withReceipt(sampleProject());
const CARRIER = ['--carrier-id', sampleId('launched')];
const ATTEST = ['--attest', 'a chat'];
/** A command may refuse to do again what it had finished before it was stopped. */
const DONE_ALREADY = /already exists|already the output's last turn/;

const COMMANDS = [
  ['init', CCPE_ROOT, ['init', '--ccpe-root', 'ccpe-system']],
  [
    'register',
    sampleProject({ project: { 'new.prompt.md': '# New' } }),
    ['register', 'new.prompt.md'],
  ],
  ['new', sampleProject(), ['new', 'critic', '--run-id', 'r2', ...TASK_FLAGS]],
  ['record', sampleProject(UNNAMED), ['record', RUN, ...CARRIER, ...ATTEST]],
  ['record after a stop', sampleProject(STOPPED), ['record', RUN, ...CARRIER]],
  ['record --append', sampleProject(), ['record', RUN, '--append', ...ATTEST]],
  ['record --append with a receipt', RECEIPTED, ['record', RUN, '--append']],
  ['new --continue', sampleProject(), ['new', '--continue', RUN, '--task', 'Go on.']],
  ['record --blocked', sampleProject(SIMULATED), ['record', RUN, '--blocked', 'not run']],
];

const inputFor = (args) => (args.includes('--blocked') ? '' : REPLY_WITH_METADATA);
const textsIn = (cwd) =>
  mapValues(readTree(cwd), (bytes) => String(bytes).replace(/"recordedAt": ".*"/g, 'a time'));

function run(files, args, interrupt) {
  const cwd = join(writeTree({}), 'project');
  writeTree(files, cwd);
  const preload = {
    INTERRUPT: interrupt,
    NODE_OPTIONS: `-r ${JSON.stringify(resolve('test/support/interrupt.cjs'))}`,
  };
  return { cwd, ...cli(cwd, args, { input: inputFor(args), env: interrupt && preload }) };
}

/** Yields the result of stopping a command at each of its writes in turn. */
function* interruptions(files, args, how) {
  for (let number = 1; ; number++) {
    const result = run(files, args, `${how} ${number}`);
    if (!result.stderr.includes('interrupted at')) return expect(number).toBeGreaterThan(4);
    yield result;
  }
}

/** Spares the test the wait for a killed command's lock to go stale. */
function ageLocks(cwd) {
  for (const path of readdirSync(cwd, { recursive: true }))
    if (path.endsWith('.ccpelint-lock')) utimesSync(join(cwd, path), 0, 0);
}

const runsIn = (cwd) => status({ cwd, allowEmpty: true }).runs.map(({ path }) => path);

describe.each(COMMANDS)('%s', (_name, files, args) => {
  test.each(['kill', 'ENOSPC'])('is completed by the same command after %s at any write', (how) => {
    const whole = run(files, args);
    expect(whole.status).toBe(0);
    for (const { cwd } of interruptions(files, args, how)) {
      expect(runsIn(whole.cwd)).toEqual(expect.arrayContaining(runsIn(cwd)));
      ageLocks(cwd);
      const again = cli(cwd, args, { input: inputFor(args) });
      if (again.status !== 0) expect(again.stderr).toMatch(DONE_ALREADY);
      expect(textsIn(cwd)).toEqual(textsIn(whole.cwd));
    }
  });
});

test('a short lock on a file is waited out', () => {
  const [, files, args] = COMMANDS[4];
  const moves = [...interruptions(files, args, 'EPERM')].filter(({ stderr }) =>
    /at (rename|link)/.test(stderr),
  );
  expect(moves.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
});
