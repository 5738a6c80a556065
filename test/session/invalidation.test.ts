import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LintSession, lint } from '../../src/index.js';
import {
  ARTIFACT,
  OUTPUT,
  sampleId,
  sampleProject,
  sampleRun,
  writeTree,
} from '../support/trees.js';

test('after any changes, a session agrees with a fresh lint', () => {
  const files = sampleProject({
    others: [
      { kind: 'synthesis' },
      { kind: 'ccra', packet: { input_files: `- ${OUTPUT}\n- drafts/*.md\n- extra/new.md` } },
      { kind: 'pasted', name: 'r2' },
    ],
  });
  const extra = {
    ...sampleRun({ name: 'r3', fields: { thread_id: sampleId('auditor-r1') } }),
    'extra/new.md': 'x',
    'AGENTS.md': 'See old/Interface.md',
    '.ccpelintrc.json': '{"registry":false}',
    'copy/critic.prompt.md': files[ARTIFACT],
  };
  const all = { ...files, ...extra };
  const contentAfter = (path, how) => {
    if (how === 'delete') return null;
    if (how === 'restore' || path.endsWith('.json')) return all[path];
    return all[path].replace(/false|Read/, 'true');
  };
  const change = fc.tuple(
    fc.constantFrom(...Object.keys(all)),
    fc.constantFrom('delete', 'restore', 'spoil'),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 6 }), (changes) => {
      const cwd = writeTree(files);
      const session = new LintSession({ cwd, allowEmpty: true });
      session.lint();
      for (const [path, how] of changes) {
        writeTree({ [path]: contentAfter(path, how) }, cwd);
        session.invalidate(path);
        expect(session.lint().report).toEqual(lint({ cwd, allowEmpty: true }));
      }
    }),
    { seed: 7, numRuns: 120 },
  );
});

test('a session notices the removal of a folder with a dot in its name', () => {
  const cwd = writeTree(
    sampleProject({ fields: { input_files: 'v1.2/a.md' }, project: { 'v1.2/a.md': 'Text.' } }),
  );
  const session = new LintSession({ cwd });
  expect(session.findings()).toEqual([]);
  writeTree({ 'v1.2': null }, cwd);
  session.invalidate('v1.2');
  expect(session.findings()).toMatchObject([{ ruleId: 'path-missing' }]);
});

test('a session reads a named config again when it changes', () => {
  const cwd = writeTree(
    sampleProject({ files: { 'returned-output.md': null }, project: { 'own.json': '{}' } }),
  );
  const session = new LintSession({ cwd, config: 'own.json' });
  expect(session.findings()).not.toEqual([]);
  session.setBuffer('own.json', '{ "ignore": ["ccpe/**"] }');
  expect(session.findings()).toEqual([]);
});

test('a session notices a reply being edited into a copy, and back', () => {
  const original =
    'The second section promises a cause and lists only symptoms, ' +
    'so the reader has to supply the link. ' +
    'Move the night-bus example forward and cut the closing paragraph.';
  const own = 'Nothing in part three bears on the question that the title asks. '.repeat(3).trim();
  const files = sampleProject({
    name: '2026-07-01',
    reply: original,
    others: [{ name: '2026-07-08', reply: own }],
  });
  const later = 'ccpe/invocations/critic/2026-07-08/returned-output.md';
  const session = new LintSession({ files });
  const rulesAfter = (text) => {
    session.setBuffer(later, text);
    return session.findings().map(({ ruleId }) => ruleId);
  };
  expect(rulesAfter(files[later])).toEqual([]);
  expect(rulesAfter(files[later].replace(own, original))).toEqual(['duplicate-output']);
  expect(rulesAfter(`${files[later].replace(own, original)}\n`)).toEqual(['duplicate-output']);
  expect(rulesAfter(files[later])).toEqual([]);
});

test("a session reads a run again when another run's record that it was given changes", () => {
  const reply = 'Part three never answers the question in the title, so it should be cut in full.';
  const notes = 'ccpe/invocations/critic/r1/run-notes.md';
  const files = sampleProject({
    files: { 'run-notes.md': 'Sent on Monday.' },
    others: [{ id: 'auditor', reply, packet: { input_files: notes } }],
  });
  const session = new LintSession({ files });
  expect(session.findings()).toEqual([]);
  session.setBuffer(notes, reply);
  expect(session.findings()).toMatchObject([{ ruleId: 'empty-output' }]);
});

test('a session notices an input that turns up in the CCPE root', () => {
  const cwd = writeTree(sampleProject({ packet: { input_files: 'guides/style.md' } }));
  const session = new LintSession({ cwd });
  expect(session.findings()).toMatchObject([{ ruleId: 'path-missing' }]);
  writeTree({ 'ccpe-system/guides/style.md': 'Be brief.' }, cwd);
  session.invalidate('ccpe-system/guides');
  expect(session.findings()).toEqual([]);
});
