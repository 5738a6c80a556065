import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver/node.js';
import { BIN, duration, itemAt, median, printTable } from './measure.js';
import { runsOf, syntheticTree } from './trees.js';

const PROJECT_SIZES = [30, 10_000];
const EDITS = 21;
const PAUSE_BETWEEN_EDITS_MS = 100;
const REPLY_HEADING = /Participant Output\n/;

/** Measures the time from sending an edit to the language server until its diagnostics arrive. */
export async function editorLatency(): Promise<void> {
  const row = printTable('In an editor', [
    'Project',
    'First diagnostics',
    'An edit to a field',
    'An edit to a reply',
  ]);
  for (const runs of PROJECT_SIZES) {
    const root = syntheticTree(runs);
    const file = join(root, itemAt(runsOf(root), 0), 'returned-output.md');
    const uri = pathToFileURL(file).href;
    const text = readFileSync(file, 'utf8');
    const server = spawn(process.execPath, [BIN, 'lsp']);
    const connection = createProtocolConnection(server.stdout, server.stdin);
    let onDiagnostics = (): void => undefined;
    connection.onNotification('textDocument/publishDiagnostics', (params: { uri: string }) => {
      if (params.uri === uri) onDiagnostics();
    });
    connection.listen();
    const timed = (method: string, params: object): Promise<number> =>
      new Promise((done) => {
        const started = performance.now();
        onDiagnostics = () => done(performance.now() - started);
        void connection.sendNotification(method, params);
      });

    await connection.sendRequest('initialize', { processId: null, capabilities: {} });
    const first = await timed('textDocument/didOpen', {
      textDocument: { uri, languageId: 'markdown', version: 0, text },
    });
    let version = 0;
    const medianOver = async (textOf: (edit: number) => string): Promise<string> => {
      const times: number[] = [];
      for (let edit = 0; edit < EDITS; edit++) {
        await new Promise((done) => setTimeout(done, PAUSE_BETWEEN_EDITS_MS));
        const change = {
          textDocument: { uri, version: ++version },
          contentChanges: [{ text: textOf(edit) }],
        };
        times.push(await timed('textDocument/didChange', change));
      }
      return duration(median(times));
    };
    // Every edit switches the flag too, since diagnostics are sent only when they change.
    const flagged = (edit: number): string => (edit % 2 ? text : text.replace('false', 'true'));
    const field = await medianOver(flagged);
    const reply = await medianOver((edit) =>
      flagged(edit + 1).replace(REPLY_HEADING, `$&\n${'再'.repeat(edit + 1)}写一句。\n`),
    );
    server.kill();
    row([`${runs.toLocaleString('en')} runs`, duration(first), field, reply]);
  }
}
