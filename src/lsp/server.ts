import { TextDocument } from 'vscode-languageserver-textdocument';
import {
  CodeActionKind,
  DidChangeWatchedFilesNotification,
  MessageType,
  ShowMessageNotification,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
  createConnection,
} from 'vscode-languageserver/node.js';
import { LintSession } from '../api/lint-session.js';
import { messageOf } from '../common/errors.js';
import { basename, isWithin } from '../common/paths.js';
import { VERSION } from '../common/version.js';
import type { ReportedFinding } from '../model/report.js';
import { REGISTRY_NAME } from '../model/vocabulary.js';
import { roleOfFile } from '../queries/file-names.js';
import { disk } from '../workspace/disk.js';
import { type Options, folderOf } from '../workspace/options.js';
import { Watcher } from '../workspace/watcher.js';
import { type Cursor, completionsAt, hoverAt } from './assistance.js';
import { Publisher, rangeOf } from './diagnostics.js';
import { Spellings, pathOfUri } from './uris.js';

const isRegistry = (path: string): boolean => REGISTRY_NAME.test(basename(path));
const isEvidence = (path: string): boolean =>
  roleOfFile(basename(path)) !== undefined || isRegistry(path);
const keyOf = ({ file, line, column, message }: ReportedFinding): string =>
  `${file}:${line}:${column} ${message}`;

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
  const documents = new Map<string, TextDocument>();
  const findingsByRoot = new Map<string, ReportedFinding[]>();
  const edited = new Set<string>();
  let watcher: Watcher | undefined;
  let clientWatches = false;
  let isScheduled = false;
  let shownFailures = new Set<string>();

  const lint = (): void => {
    isScheduled = false;
    const failures = new Set<string>();
    // One project's broken config must not stop the others.
    const attempt = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        failures.add(messageOf(error));
      }
    };
    for (const path of edited) {
      attempt(() => {
        const { root } = session.projectAt(path);
        if (!findingsByRoot.has(root)) findingsByRoot.set(root, []);
      });
    }
    for (const root of findingsByRoot.keys()) {
      const isGone =
        disk.kind(root) === 'missing' &&
        ![...documents.keys()].some((path) => isWithin(root, path));
      if (isGone) findingsByRoot.delete(root);
      else {
        attempt(() => {
          findingsByRoot.set(root, session.findings([root]));
          // What changes while the watcher starts is reported by nobody.
          const folders = watcher ? session.folders([root]) : [];
          watcher?.add(folders, () => onDiskChange(folders));
        });
      }
    }
    // A nested project is also linted with the one around it.
    const findings = new Map(
      [...findingsByRoot.values()].flat().map((each) => [keyOf(each), each]),
    );
    publisher.publish([...findings.values()], edited);
    if (failures.size === 0) edited.clear();
    // A half-typed config fails on every keystroke; once is enough.
    for (const failure of failures) {
      if (shownFailures.has(failure)) continue;
      void connection.sendNotification(ShowMessageNotification.type, {
        type: MessageType.Error,
        message: `ccpelint: ${failure}`,
      });
    }
    shownFailures = failures;
  };
  const schedule = (): void => {
    if (!isScheduled) setImmediate(lint);
    isScheduled = true;
  };
  const onDiskChange = (paths: (string | undefined)[]): void => {
    for (const path of paths) if (path) session.invalidate(path);
    schedule();
  };
  const onBufferChange = (path: string, document?: TextDocument): void => {
    if (document) documents.set(path, document);
    else documents.delete(path);
    session.setBuffer(path, document?.getText());
    if (isEvidence(path)) edited.add(path);
    schedule();
  };
  const cursorAt = ({
    textDocument,
    position: { line, character },
  }: TextDocumentPositionParams): Cursor | undefined => {
    const path = pathOfUri(textDocument.uri) ?? '';
    const text = isEvidence(path)
      ? documents
          .get(path)
          ?.getText({ start: { line, character: 0 }, end: { line: line + 1, character: 0 } })
      : undefined;
    return text === undefined
      ? undefined
      : {
          line: text.replace(/[\r\n]+$/, ''),
          character,
          inRegistry: isRegistry(path),
          participants: session.projectAt(path).participants,
        };
  };

  connection.onInitialize(({ capabilities }) => {
    clientWatches = capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;
    if (!clientWatches)
      watcher = new Watcher(onDiskChange, (error) => connection.console.warn(messageOf(error)));
    return {
      serverInfo: { name: 'ccpelint', version: VERSION },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
        hoverProvider: true,
        completionProvider: { triggerCharacters: [':', ' '] },
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
      },
    };
  });
  connection.onInitialized(() => {
    if (clientWatches)
      void connection.client.register(DidChangeWatchedFilesNotification.type, {
        watchers: [{ globPattern: '**/*' }],
      });
  });
  connection.onDidChangeWatchedFiles(({ changes }) =>
    onDiskChange(
      changes
        .filter(({ uri }) => !/\/(?:\.git|node_modules)\//.test(uri))
        .map(({ uri }) => pathOfUri(uri)),
    ),
  );
  connection.onDidSaveTextDocument(({ textDocument }) =>
    onDiskChange([pathOfUri(textDocument.uri)]),
  );
  connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
    const path = spellings.learn(uri);
    if (path) onBufferChange(path, TextDocument.create(uri, languageId, version, text));
  });
  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    const path = spellings.learn(uri) ?? '';
    const document = documents.get(path);
    if (document) onBufferChange(path, TextDocument.update(document, contentChanges, version));
  });
  connection.onDidCloseTextDocument(({ textDocument }) => {
    const path = pathOfUri(textDocument.uri);
    if (path) onBufferChange(path);
  });

  connection.onHover((params) => {
    const cursor = cursorAt(params);
    return cursor ? hoverAt(cursor) : null;
  });
  connection.onCompletion((params) => {
    const cursor = cursorAt(params);
    return cursor ? completionsAt(cursor) : [];
  });
  connection.onCodeAction(({ textDocument: { uri }, range }) => {
    const path = pathOfUri(uri) ?? '';
    const fixes = roleOfFile(basename(path)) === 'packet' ? session.fixes(path) : [];
    return fixes
      .filter(({ place: { line } }) => line > range.start.line && line <= range.end.line + 1)
      .map(({ title, place, text }) => ({
        title,
        kind: CodeActionKind.QuickFix,
        edit: { changes: { [uri]: [{ range: rangeOf(place), newText: text }] } },
      }));
  });
  connection.listen();
}
