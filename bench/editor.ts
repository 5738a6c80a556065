import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver/node.js';
import { BIN, duration, median, printTable } from './measure.js';
import { runsOf, syntheticTree } from './trees.js';

const EDITS = 41;

/** From sending an edit to receiving that file's diagnostics, through a real connection. */
export async function editorLatency(): Promise<void> {
  const row = printTable('In an editor', ['Project', 'First diagnostics', 'Edit to diagnostics, median', 'Slowest']);
  for (const runs of [30, 10_000]) {
    const root = syntheticTree(runs);
    const file = join(root, runsOf(root)[0]!, 'returned-output.md');
    const [uri, text] = [pathToFileURL(file).href, readFileSync(file, 'utf8')];
    const server = spawn(process.execPath, [BIN, 'lsp']);
    const connection = createProtocolConnection(server.stdout, server.stdin);
    let onDiagnostics = (): void => undefined;
    connection.onNotification(
      'textDocument/publishDiagnostics',
      (params: { uri: string }) => void (params.uri === uri && onDiagnostics()),
    );
    connection.listen();
    const timed = (method: string, params: object): Promise<number> =>
      new Promise((done) => {
        const started = performance.now();
        onDiagnostics = () => done(performance.now() - started);
        void connection.sendNotification(method, params);
      });

    await connection.sendRequest('initialize', {
      processId: null,
      capabilities: { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } },
    });
    const first = await timed('textDocument/didOpen', {
      textDocument: { uri, languageId: 'markdown', version: 0, text },
    });
    const edits: number[] = [];
    for (let version = 1; version <= EDITS; version++) {
      await new Promise((done) => setTimeout(done, 100));
      edits.push(
        await timed('textDocument/didChange', {
          textDocument: { uri, version },
          contentChanges: [{ text: version % 2 ? text.replace('false', 'true') : text }],
        }),
      );
    }
    server.kill();
    row([`${runs.toLocaleString('en')} runs`, duration(first), duration(median(edits)), duration(Math.max(...edits))]);
  }
}
