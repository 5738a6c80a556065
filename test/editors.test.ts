import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver/node.js';
import { LintSession, lint } from '../src/index.js';
import { Spellings } from '../src/lsp/uris.js';
import {
  ARTIFACT,
  BIN,
  OUTPUT,
  PACKET,
  REGISTRY,
  read,
  sampleId,
  sampleProject,
  sampleRun,
  writeTree,
} from './support/trees.js';

const children = [];
afterEach(() => children.splice(0).forEach((child) => child.kill()));
const started = (cwd, ...args) =>
  children[children.push(spawn(process.execPath, [BIN, ...args], { cwd })) - 1];
const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

async function editor(example, capabilities = {}) {
  const root = writeTree(sampleProject(example));
  const child = started('.', 'lsp', '--stdio');
  const connection = createProtocolConnection(child.stdout, child.stdin);
  const published = new Map();
  const messages = [];
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) =>
    published.set(uri, diagnostics),
  );
  connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  connection.onRequest('client/registerCapability', () => null);
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities });
  await connection.sendNotification('initialized', {});

  const uriOf = (path) => pathToFileURL(join(root, path)).href;
  const diagnosticsOf = (path) =>
    [...published].find(
      ([uri]) =>
        decodeURIComponent(uri).toLowerCase() === decodeURIComponent(uriOf(path)).toLowerCase(),
    )?.[1];
  const lineOf = (path, text) =>
    read(root, path)
      .split('\n')
      .findIndex((line) => line.includes(text));
  return {
    root,
    connection,
    published,
    messages,
    uriOf,
    lineOf,
    diagnosticsOf,
    open: (path, uri = uriOf(path)) =>
      connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri, languageId: 'markdown', version: 1, text: read(root, path) },
      }),
    change: (path, change, uri = uriOf(path)) =>
      connection.sendNotification('textDocument/didChange', {
        textDocument: { uri, version: 2 },
        contentChanges: [change],
      }),
    ask: (method, path, text, character) =>
      connection.sendRequest(`textDocument/${method}`, {
        textDocument: { uri: uriOf(path) },
        position: { line: lineOf(path, text), character },
      }),
    expectRules: (path, rules) =>
      eventually(() => expect(diagnosticsOf(path)?.map(({ code }) => code)).toEqual(rules)),
  };
}

describe('the language server', () => {
  test('judges unsaved text, and the saved file again once it is closed', async () => {
    const { connection, uriOf, lineOf, open, change, diagnosticsOf, expectRules } = await editor();
    await open(OUTPUT);
    await expectRules(OUTPUT, []);
    const line = lineOf(OUTPUT, 'simulation_only');
    await change(OUTPUT, {
      range: { start: { line, character: 19 }, end: { line, character: 24 } },
      text: 'true',
    });
    await expectRules(OUTPUT, ['simulation-flag']);
    expect(diagnosticsOf(OUTPUT)[0]).toMatchObject({
      severity: 1,
      range: { start: { line, character: 19 }, end: { line, character: 23 } },
    });
    await connection.sendNotification('textDocument/didClose', {
      textDocument: { uri: uriOf(OUTPUT) },
    });
    await expectRules(OUTPUT, []);
  });

  test('refreshes other files when a sibling or the registry changes', async () => {
    const { root, open, change, expectRules } = await editor();
    await Promise.all([open(PACKET), open(REGISTRY)]);
    await change(PACKET, { text: read(root, PACKET).replace('run_id: r1', 'run_id: r0') });
    await expectRules(OUTPUT, ['field-conflict']);
    await change(REGISTRY, { text: read(root, REGISTRY).replace('  critic:', '  judge:') });
    await expectRules(PACKET, ['participant-unregistered']);
  });

  test.each([true, false])(
    'sees the artifact go and come back (the client watches: %s)',
    async (dynamicRegistration) => {
      const { root, connection, uriOf, open, expectRules } = await editor(
        {},
        { workspace: { didChangeWatchedFiles: { dynamicRegistration } } },
      );
      await open(REGISTRY);
      await expectRules(REGISTRY, []);
      for (const [text, rules] of [
        [null, ['artifact-missing']],
        [read(root, ARTIFACT), []],
      ]) {
        writeTree({ [ARTIFACT]: text }, root);
        if (dynamicRegistration)
          await connection.sendNotification('workspace/didChangeWatchedFiles', {
            changes: [{ uri: uriOf(ARTIFACT), type: text ? 1 : 3 }],
          });
        await expectRules(REGISTRY, rules);
      }
    },
  );

  test("takes two spellings of a URI for one document, and answers in the client's", async () => {
    const { uriOf, open, change, published } = await editor();
    const other = uriOf(OUTPUT).replace('returned-', 'returned%2D');
    await open(OUTPUT);
    await change(OUTPUT, { text: 'Nothing.' }, other);
    await eventually(() => expect(published.get(other)?.length).toBeGreaterThan(0));

    const spellings = new Spellings();
    expect(
      ['file:///C:/a/%E5%BC%A0.md', 'file:///c%3A/a/张.md'].map((uri) => spellings.learn(uri)),
    ).toEqual(['C:/a/张.md', 'C:/a/张.md']);
    expect(spellings.uriOf('C:/a/张.md')).toBe('file:///c%3A/a/张.md');
  });

  test('hover, completion and quick fixes', async () => {
    const { connection, uriOf, lineOf, open, ask } = await editor({
      packet: { execution_status: 'sent' },
    });
    await Promise.all([open(PACKET), open(REGISTRY)]);
    const labels = async (...where) =>
      (await ask('completion', ...where)).map(({ label }) => label);
    expect((await ask('hover', PACKET, 'participant_id', 5)).contents.value).toContain(
      'Outline Critic',
    );
    expect((await ask('hover', PACKET, 'carrier_type', 5)).contents.value).toContain(
      'external_manual_participant',
    );
    expect(await labels(PACKET, 'participant_id', 18)).toEqual([
      'critic',
      'auditor',
      'splitter',
      'docs-worker',
    ]);
    expect(await labels(PACKET, 'simulation_only', 19)).toEqual(['true', 'false']);
    expect(await labels(PACKET, 'simulation_only', 4)).toContain('path_readability_evidence');
    expect(await labels(REGISTRY, 'canonical_artifact_type', 29)).toContain('ccpe_skill');

    const position = { line: lineOf(PACKET, 'execution_status'), character: 20 };
    const actions = await connection.sendRequest('textDocument/codeAction', {
      textDocument: { uri: uriOf(PACKET) },
      range: { start: position, end: position },
      context: { diagnostics: [] },
    });
    expect(actions[0].edit.changes[uriOf(PACKET)]).toEqual([
      { newText: 'returned', range: { start: position, end: { ...position, character: 24 } } },
    ]);
  });

  test('says so when the config is broken', async () => {
    const { open, messages } = await editor({ project: { '.ccpelintrc.json': '{"rule":{}}' } });
    await open(PACKET);
    await eventually(() =>
      expect(messages).toEqual([expect.stringContaining('Did you mean rules?')]),
    );
  });
});

test('--watch lints again as the artifact goes and comes back, in the lines that the VS Code task expects', async () => {
  const { background } = JSON.parse(readFileSync('docs/samples/vscode-tasks.json', 'utf8')).tasks[0]
    .problemMatcher;
  const root = writeTree(sampleProject());
  const child = started(root, '--watch');
  const seen = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].on('data', (data) => (seen[stream] += data));

  for (const [files, totals] of [
    [{}, '1 formal'],
    [{ [ARTIFACT]: null }, '1 rejected'],
    [{ [ARTIFACT]: read(root, ARTIFACT) }, '1 formal'],
    [sampleRun({ name: 'r2' }), '2 formal'],
  ]) {
    seen.stdout = '';
    writeTree(files, root);
    await eventually(() => expect(seen.stdout).toContain(totals));
  }
  await eventually(() =>
    expect(seen.stderr.split('\n').slice(0, 2)).toEqual([
      expect.stringMatching(background.beginsPattern),
      expect.stringMatching(background.endsPattern),
    ]),
  );
});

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
        writeTree(
          {
            [path]:
              how === 'delete'
                ? null
                : how === 'spoil' && !path.endsWith('.json')
                  ? all[path].replace(/false|Read/, 'true')
                  : all[path],
          },
          cwd,
        );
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
    'The second section promises a cause and lists only symptoms, so the reader has to supply the link. Move the night-bus example forward and cut the closing paragraph.';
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
