import { TextDocument } from 'vscode-languageserver-textdocument';
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Connection,
  DidChangeWatchedFilesNotification,
  MessageType,
  type ServerCapabilities,
  ShowMessageNotification,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
  createConnection,
} from 'vscode-languageserver/node.js';
import { LintSession } from '../api/lint-session.js';
import { messageOf } from '../common/errors.js';
import { basename } from '../common/paths.js';
import { VERSION } from '../common/version.js';
import { roleOfFile } from '../queries/file-names.js';
import { type Options, folderOf } from '../workspace/options.js';
import { type Cursor, completionsAt, hoverAt } from './assistance.js';
import { Publisher, rangeOf } from './diagnostics.js';
import { Linter, isEvidence, isRegistry } from './linter.js';
import { Spellings, pathOfUri } from './uris.js';

const IGNORED_FOLDER = /\/(?:\.git|node_modules)\//;
const FINAL_LINE_ENDS = /[\r\n]+$/;

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  hoverProvider: true,
  completionProvider: { triggerCharacters: [':', ' '] },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
};

/** The client watches the disk if it can. Otherwise the server does. */
function handleStart(connection: Connection, linter: Linter): void {
  let clientWatches = false;
  connection.onInitialize(({ capabilities }) => {
    clientWatches = capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;
    if (!clientWatches) linter.watchDisk((error) => connection.console.warn(messageOf(error)));
    return { serverInfo: { name: 'ccpelint', version: VERSION }, capabilities: CAPABILITIES };
  });
  connection.onInitialized(() => {
    if (clientWatches)
      void connection.client.register(DidChangeWatchedFilesNotification.type, {
        watchers: [{ globPattern: '**/*' }],
      });
  });
}

function handleChanges(connection: Connection, linter: Linter, spellings: Spellings): void {
  connection.onDidChangeWatchedFiles(({ changes }) => {
    const uris = changes.map(({ uri }) => uri).filter((uri) => !IGNORED_FOLDER.test(uri));
    linter.noteDiskChange(uris.map(pathOfUri));
  });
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
  const session = new LintSession({ ...options, allowEmpty: true });
  const spellings = new Spellings();
  const publisher = new Publisher(
    folderOf(options),
    spellings,
    (params) => void connection.sendDiagnostics(params),
  );
  const linter = new Linter(session, publisher, (failure) => {
    void connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Error,
      message: `ccpelint: ${failure}`,
    });
  });
  handleStart(connection, linter);
  handleChanges(connection, linter, spellings);
  handleRequests(connection, linter, session);
  connection.listen();
}
