import { execFileSync } from 'node:child_process';
import { mkdirSync, renameSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { disk } from '../../src/workspace/disk.js';
import { outcomeWith, verdicts } from '../support/lints.js';
import {
  ARTIFACT,
  OUTPUT,
  PACKET,
  RUN,
  cli,
  onWindows,
  writeProject,
  writeTree,
} from '../support/trees.js';

const OTHER = 'ccpe/invocations/critic/r2';
const twoRuns = (project) => writeProject({ others: [{ name: 'r2' }], project });

/** Checks that the first run gets one finding, and that the other is still judged. */
function expectOneFinding(options, reason) {
  const report = lint(options);
  expect([verdicts(report), report.findings]).toMatchObject([
    { [RUN]: 'rejected', [OTHER]: 'formal' },
    [{ ruleId: 'unreadable-file', message: expect.stringContaining(reason) }],
  ]);
}

describe('files that cannot be read', () => {
  test.each([
    [Buffer.from([0xd5, 0xc5, 0xc1, 0xc9]), 'GBK'],
    [Buffer.from('# Output\n', 'utf16le'), 'byte-order mark'],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), 'binary'],
    [
      `\`\`\`json\n{"participant_id":"critic","a":${'['.repeat(5000)}${']'.repeat(5000)}}\n\`\`\``,
      'levels deep',
    ],
  ])('content %#', (content, reason) =>
    expectOneFinding({ cwd: twoRuns({ [OUTPUT]: content }) }, reason),
  );

  test('one past the limit is refused by its size', () => {
    const cwd = twoRuns();
    truncateSync(join(cwd, OUTPUT), 2 ** 31);
    expectOneFinding({ cwd }, '32 MiB');
  });

  test("a folder in a record's place", () =>
    expectOneFinding({ cwd: twoRuns({ [OUTPUT]: null, [`${OUTPUT}/x`]: '' }) }, 'folder'));

  const failing = (method, path, code) => ({
    ...disk,
    [method]: (each) => {
      if (each.endsWith(path)) throw Object.assign(new Error(code), { code });
      return disk[method](each);
    },
  });
  test('one that vanishes mid-lint', () =>
    expectOneFinding({ cwd: twoRuns(), source: failing('read', OUTPUT, 'ENOENT') }, 'vanished'));
  test('a read error is not a missing file', () =>
    expectOneFinding(
      { cwd: twoRuns(), source: failing('read', OUTPUT, 'EMFILE') },
      'too many files',
    ));
  test('a folder that cannot be listed is not empty', () =>
    expectOneFinding({ cwd: twoRuns(), source: failing('list', RUN, 'EACCES') }, 'denied'));

  test('a log folder that cannot be listed hides no other file', () => {
    const cwd = twoRuns({
      [`${RUN}/logs/worker.log`]: 'Started.',
      [`${RUN}/aside.md`]: 'This run was simulated.',
    });
    const report = lint({ cwd, source: failing('list', `${RUN}/logs`, 'EACCES') });
    expect(verdicts(report)[RUN]).toBe('rejected');
  });

  describe.each([
    ['read', '04_LOCAL_CCRA_REVIEW_REPORT.md'],
    ['read', 'aside.md'],
    ['size', 'aside.md'],
  ])('in the %s of %s', (method, name) => {
    const path = `${RUN}/${name}`;
    const lintWith = (code) =>
      lint({ cwd: twoRuns({ [path]: 'Text.' }), source: failing(method, path, code) });

    test('a read error is passed over', () =>
      expect(verdicts(lintWith('EACCES'))[RUN]).toBe('formal'));
    test('a bug is let through', () =>
      expect(() => lintWith('ERR_INVALID_ARG_TYPE')).toThrow('ERR_INVALID_ARG_TYPE'));
  });

  test('two spellings of one record', () =>
    expect(outcomeWith({ files: { 'Returned-Output.md': 'other' } })).toBe(
      'rejected unreadable-file',
    ));
});

describe.skipIf(onWindows)('links and devices', () => {
  test.each([
    ['a pipe', (path) => execFileSync('mkfifo', [path]), 'pipe or device'],
    ['a device', (path) => symlinkSync('/dev/zero', path), 'pipe or device'],
    ['a dangling link', (path) => symlinkSync('nowhere', path), 'link to nothing'],
    ['a link to itself', (path) => symlinkSync(path, path), 'link to nothing'],
  ])('%s as a record or an artifact', (_name, make, reason) => {
    const [cwd, other] = [twoRuns({ [OUTPUT]: null }), writeTree({ [ARTIFACT]: null }, twoRuns())];
    make(join(cwd, OUTPUT));
    make(join(other, ARTIFACT));
    expectOneFinding({ cwd }, reason);
    expect(lint({ cwd: other })).toMatchObject({
      findings: [{ ruleId: 'artifact-missing' }],
      summary: { verdicts: { rejected: 2 } },
    });
  });

  test('loops end, and a linked run is checked once', () => {
    const [cwd, outside] = [twoRuns(), writeTree({})];
    renameSync(join(cwd, OTHER), join(outside, 'r2'));
    mkdirSync(join(cwd, 'links'));
    for (const [target, link] of [
      [join(outside, 'r2'), OTHER],
      [join(outside, 'r2'), 'links/again'],
      [join(cwd, RUN), 'links/latest'],
      ['..', `${RUN}/up`],
      [cwd, 'links/root'],
      ['..', 'above'],
    ]) {
      symlinkSync(target, join(cwd, link));
    }
    expect(verdicts(lint({ cwd }))).toEqual({ [RUN]: 'formal', [OTHER]: 'formal' });
    expect(verdicts(lint({ cwd, paths: ['links/latest'] }))).toEqual({ [RUN]: 'formal' });
  });

  test('a run folder that is a dangling link is reported', () => {
    const cwd = twoRuns({ [PACKET]: null, [OUTPUT]: null });
    symlinkSync('nowhere', join(cwd, RUN));
    expectOneFinding({ cwd }, 'link to nothing');
  });
});

test.skipIf(onWindows)("a link in a record's place copies no private file into a report", () => {
  const root = twoRuns({ [OUTPUT]: null, '.env': 'TOKEN=s3cret\n' });
  symlinkSync(join(root, '.env'), join(root, OUTPUT));
  for (const format of ['text', 'html']) {
    const { status, stdout } = cli(root, ['--format', format]);
    expect([status, stdout.includes('s3cret')]).toEqual([1, false]);
  }
});
