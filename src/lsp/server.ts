import { TextDocument } from 'vscode-languageserver-textdocument';
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Connection,
  MessageType,
  type ServerCapabilities,
  ShowMessageNotification,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
  createConnection,
} from 'vscode-languageserver/node.js';
import { LintSession } from '../api/lint-session.js';
import { basename } from '../common/paths.js';
import { VERSION } from '../common/version.js';
import { roleOfFile } from '../queries/file-names.js';
import { type Options, folderOf } from '../workspace/options.js';
import { Watcher } from '../workspace/watcher.js';
import { type Cursor, completionsAt, hoverAt } from './assistance.js';
import { Publisher, rangeOf } from './diagnostics.js';
import { Linter, isEvidence, isRegistry } from './linter.js';
import { Spellings, pathOfUri } from './uris.js';

const FINAL_LINE_ENDS = /[\r\n]+$/;

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  hoverProvider: true,
  completionProvider: { triggerCharacters: [':', ' '] },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
};

function handleChanges(connection: Connection, linter: Linter, spellings: Spellings): void {
  connection.onDidSaveTextDocument(({ textDocument }) =>
    linter.noteDiskChange([pathOfUri(textDocument.uri)]),
  );
  connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
    const path = spellings.learn(uri);
    if (path) linter.setDocument(path, TextDocument.create(uri, languageId, version, text));
  });
  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    const path = spellings.learn(uri) ?? '';
    const document = linter.documentAt(path);
    if (document) linter.setDocument(path, TextDocument.update(document, contentChanges, version));
  });
  connection.onDidCloseTextDocument(({ textDocument }) => {
    const path = pathOfUri(textDocument.uri);
    if (path) linter.setDocument(path);
  });
}

/** Returns the line at a position, or undefined unless it is in an open record or registry. */
function cursorAt(
  { textDocument, position: { line, character } }: TextDocumentPositionParams,
  linter: Linter,
  session: LintSession,
): Cursor | undefined {
  const path = pathOfUri(textDocument.uri) ?? '';
  const document = linter.documentAt(path);
  if (!document || !isEvidence(path)) return undefined;
  const wholeLine = { start: { line, character: 0 }, end: { line: line + 1, character: 0 } };
  return {
    line: document.getText(wholeLine).replace(FINAL_LINE_ENDS, ''),
    character,
    inRegistry: isRegistry(path),
    participants: session.projectAt(path).participants,
  };
}

function quickFixesAt(
  { textDocument: { uri }, range }: CodeActionParams,
  session: LintSession,
): CodeAction[] {
  const path = pathOfUri(uri) ?? '';
  if (roleOfFile(basename(path)) !== 'packet') return [];
  // A place counts its lines from 1, and the client's range counts them from 0.
  return session
    .fixes(path)
    .filter(({ place: { line } }) => line > range.start.line && line <= range.end.line + 1)
    .map(({ title, place, text }) => ({
      title,
      kind: CodeActionKind.QuickFix,
      edit: { changes: { [uri]: [{ range: rangeOf(place), newText: text }] } },
    }));
}

function handleRequests(connection: Connection, linter: Linter, session: LintSession): void {
  connection.onHover((params) => {
    const cursor = cursorAt(params, linter, session);
    return cursor ? hoverAt(cursor) : null;
  });
  connection.onCompletion((params) => {
    const cursor = cursorAt(params, linter, session);
    return cursor ? completionsAt(cursor) : [];
  });
  connection.onCodeAction((params) => quickFixesAt(params, session));
}

/** Serves the projects of the records and registries that the client opens. */
export function serve(options: Options): void {
  const connection = createConnection(process.stdin, process.stdout);
  // A client would watch its whole workspace and nothing outside it, so the server watches.
  const watcher = new Watcher((paths) => linter.noteDiskChange(paths));
  const session = new LintSession({ ...options, allowEmpty: true, ...watcher.reading });
  const spellings = new Spellings();
  const publisher = new Publisher(
    folderOf(options),
    spellings,
    (params) => void connection.sendDiagnostics(params),
  );
  const linter: Linter = new Linter(session, watcher, publisher, (failure) => {
    void connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Error,
      message: `ccpelint: ${failure}`,
    });
  });
  connection.onInitialize(() => ({
    serverInfo: { name: 'ccpelint', version: VERSION },
    capabilities: CAPABILITIES,
  }));
  handleChanges(connection, linter, spellings);
  handleRequests(connection, linter, session);
  connection.listen();
  watcher.start();
}
