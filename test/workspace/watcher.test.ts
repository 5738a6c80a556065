import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LintSession, lint } from '../../src/index.js';
import { Footprint } from '../../src/workspace/footprint.js';
import { Watcher } from '../../src/workspace/watcher.js';
import { HONEST, REPLY } from '../support/corroboration.js';
import { anyEdit, applyEdit, editableTree, resultOrFailure } from '../support/disk-edits.js';
import { eventually } from '../support/processes.js';
import { CLIENTS } from '../support/transcripts.js';
import { RUN, sampleRun, writeProject, writeTree } from '../support/trees.js';

const RUNS = Number(process.env.CCPELINT_TEST_ROUNDS ?? 1);
const freshLint = (cwd) => resultOrFailure(() => lint({ cwd, allowEmpty: true }));
const batches = fc.array(fc.array(anyEdit, { minLength: 1, maxLength: 3 }), {
  minLength: 1,
  maxLength: 5,
});

const pathsOf = (source) => [
  ...source.evidence,
  ...source.searchedFolders,
  ...source.searchedFiles,
];

/** Returns an object whose `report` is kept up to date by a watcher alone. */
function watched(options) {
  const live = {};
  const update = (paths) => {
    for (const path of paths) session.invalidate(path);
    live.report = resultOrFailure(() => session.lint().report);
    watcher.cover(roots);
  };
  const watcher = new Watcher(update);
  const session = new LintSession({ ...options, allowEmpty: true, ...watcher.reading });
  const roots = session.folders();
  update([]);
  watcher.start();
  live.close = () => watcher.close();
  onTestFinished(live.close);
  return live;
}

test(
  'a footprint finds every change that alters a report',
  async () => {
    const property = fc.asyncProperty(batches, async (editBatches) => {
      const top = editableTree();
      const cwd = join(top, 'project');
      const source = new Footprint();
      const session = new LintSession({ cwd, allowEmpty: true, source });
      for (const edits of [[], ...editBatches]) {
        for (const edit of edits) applyEdit(top, edit);
        // A file that has only just changed is always read again, which would hide a miss.
        await setTimeout(25);
        for (const path of source.changesAmong(pathsOf(source))) session.invalidate(path);
        expect(resultOrFailure(() => session.lint().report)).toEqual(freshLint(cwd));
      }
    });
    await fc.assert(property, { seed: 12 * RUNS, numRuns: 100 * RUNS });
  },
  120_000 * RUNS,
);

test(
  'after any edits, renames and deletions, a watcher agrees with a fresh lint',
  async () => {
    const property = fc.asyncProperty(batches, async (editBatches) => {
      const top = editableTree();
      const cwd = join(top, 'project');
      const live = watched({ cwd });
      for (const edits of editBatches) {
        for (const edit of edits) applyEdit(top, edit);
        const fresh = freshLint(cwd);
        await eventually(() => expect(live.report).toEqual(fresh));
      }
      live.close();
    });
    await fc.assert(property, { seed: 13 * RUNS, numRuns: 25 * RUNS, endOnFailure: true });
  },
  120_000 * RUNS,
);

test('unrelated folders get no watch, and a run that turns up in one is still found', async () => {
  const unrelated = Array.from({ length: 50 }, (_, index) => [`.venv/p${index}/README.md`, 'x']);
  const cwd = writeProject({ project: Object.fromEntries(unrelated) });
  const watch = vi.spyOn(fs, 'watch');
  onTestFinished(() => watch.mockRestore());
  const live = watched({ cwd });
  const folders = watch.mock.calls.map(([folder]) => folder);
  expect(folders.length).toBeGreaterThan(0);
  expect(folders.filter((folder) => folder.includes('.venv'))).toEqual([]);

  writeTree({ '.venv/p7/returned-output.md': 'Fine.' }, cwd);
  await eventually(() => expect(live.report.summary.runs).toBe(2));
});

test('changes are found where the system gives no watch', async () => {
  const watch = vi.spyOn(fs, 'watch').mockImplementation(() => {
    throw Object.assign(new Error('too many watches'), { code: 'ENOSPC' });
  });
  onTestFinished(() => watch.mockRestore());
  const cwd = writeProject();
  const live = watched({ cwd });
  writeTree(sampleRun({ name: 'r2' }), cwd);
  await eventually(() => expect(live.report.summary.runs).toBe(2));
});

test.skipIf(process.platform !== 'linux')(
  'a folder that was replaced is watched again, with no help from the sweep',
  async () => {
    vi.useFakeTimers({ toFake: ['setInterval'] });
    onTestFinished(() => void vi.useRealTimers());
    const cwd = writeProject();
    const live = watched({ cwd });
    const becomes = async (verdict) => {
      while (live.report.runs[0]?.verdict !== verdict) await setTimeout(20);
      await setTimeout(200);
    };
    fs.renameSync(join(cwd, RUN), `${cwd}-old`);
    writeTree(sampleRun({ output: { simulation_only: 'true' } }), cwd);
    await becomes('rejected');
    writeTree(sampleRun(), cwd);
    await becomes('formal');
    expect(live.report.findings).toEqual([]);
  },
);

test('a transcript that arrives later is noticed', async () => {
  const { id, fields, write } = CLIENTS['older Codex'];
  const transcripts = writeTree({});
  const live = watched({
    cwd: writeProject({ reply: REPLY, fields: fields(id) }),
    transcriptsDirs: [transcripts],
  });
  expect(live.report.runs[0].corroboration).not.toBe('corroborated');
  writeTree(write(id, HONEST), transcripts);
  await eventually(() => expect(live.report.runs[0].corroboration).toBe('corroborated'));
});

test('a folder that is moved is reported once, with what it held', async () => {
  const cwd = writeProject();
  await setTimeout(25);
  const source = new Footprint();
  lint({ cwd, source });
  fs.renameSync(join(cwd, 'ccpe'), `${cwd}-old`);
  await setTimeout(25);
  expect(source.changesAmong([cwd]).length).toBeGreaterThan(1);
  expect(source.changesAmong(pathsOf(source)).filter((path) => path.startsWith(`${cwd}/`))).toEqual(
    [],
  );
});
