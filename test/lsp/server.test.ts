import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver/node.js';
import { Spellings } from '../../src/lsp/uris.js';
import { CCPE_ROOT } from '../support/authoring.js';
import { eventually, started } from '../support/processes.js';
import {
  ARTIFACT,
  OUTPUT,
  PACKET,
  REGISTRY,
  read,
  writeProject,
  writeTree,
} from '../support/trees.js';

async function editor(example, capabilities = {}) {
  const root = writeProject(example);
  const child = started('.', 'lsp', '--stdio');
  const connection = createProtocolConnection(child.stdout, child.stdin);
  const published = new Map();
  const messages = [];
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) =>
    published.set(uri, diagnostics),
  );
  connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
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

  test('sees an artifact outside the workspace go and come back', async () => {
    const files = Object.entries(CCPE_ROOT).map(([path, text]) => [
      path.replace('ccpe-system/', ''),
      text,
    ]);
    const ccpeRoot = writeTree(Object.fromEntries(files));
    const artifact = ARTIFACT.replace('ccpe-system/', '');
    const { open, expectRules } = await editor(
      { project: { '.ccpelintrc.json': JSON.stringify({ ccpeRoot }) } },
      { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } },
    );
    await open(REGISTRY);
    await expectRules(REGISTRY, []);
    for (const [text, rules] of [
      [null, ['artifact-missing']],
      [CCPE_ROOT[ARTIFACT], []],
    ]) {
      writeTree({ [artifact]: text }, ccpeRoot);
      await expectRules(REGISTRY, rules);
    }
  });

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
