import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { LintSession } from '../api/lint-session.js';
import { messageOf } from '../common/errors.js';
import { basename, isWithin } from '../common/paths.js';
import type { ReportedFinding } from '../model/report.js';
import { REGISTRY_NAME } from '../model/vocabulary.js';
import { hasRole } from '../queries/file-names.js';
import { disk } from '../workspace/disk.js';
import type { Watcher } from '../workspace/watcher.js';
import type { Publisher } from './diagnostics.js';

export const isRegistry = (path: string): boolean => REGISTRY_NAME.test(basename(path));

export const isEvidence = (path: string): boolean => hasRole(path) || isRegistry(path);

const keyOf = ({ file, line, column, message }: ReportedFinding): string =>
  `${file}:${line}:${column} ${message}`;

/** This lints again after each change. It covers every project whose evidence the client opened. */
export class Linter {
  private readonly documents = new Map<string, TextDocument>();
  private readonly findingsByRoot = new Map<string, ReportedFinding[]>();
  private readonly edited = new Set<string>();
  /** These are the messages of the errors that the latest lint threw. */
  private failures = new Set<string>();
  private isScheduled = false;

  constructor(
    private readonly session: LintSession,
    private readonly watcher: Watcher,
    private readonly publisher: Publisher,
    private readonly showFailure: (message: string) => void,
  ) {}

  documentAt(path: string): TextDocument | undefined {
    return this.documents.get(path);
  }

  /** Takes the text of an open file from the client. Without a document, the file was closed. */
  setDocument(path: string, document?: TextDocument): void {
    if (document) this.documents.set(path, document);
    else this.documents.delete(path);
    this.session.setBuffer(path, document?.getText());
    if (isEvidence(path)) this.edited.add(path);
    this.schedule();
  }

  noteDiskChange(paths: (string | undefined)[]): void {
    for (const path of paths) if (path) this.session.invalidate(path);
    this.schedule();
  }

  private schedule(): void {
    if (!this.isScheduled) setImmediate(() => this.lint());
    this.isScheduled = true;
  }

  private lint(): void {
    this.isScheduled = false;
    const alreadyShown = this.failures;
    this.failures = new Set();
    for (const path of this.edited) this.attempt(() => this.addProjectOf(path));
    for (const root of this.findingsByRoot.keys()) {
      if (this.isGone(root)) this.findingsByRoot.delete(root);
      else this.attempt(() => this.lintProject(root));
    }
    this.publisher.publish(this.distinctFindings(), this.edited);
    if (this.failures.size === 0) this.edited.clear();
    // A half-typed config fails on every keystroke, so each failure is shown only once.
    for (const failure of this.failures) if (!alreadyShown.has(failure)) this.showFailure(failure);
  }

  /** Notes an error instead of throwing it, so one project's broken config stops no other. */
  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.failures.add(messageOf(error));
    }
  }

  private addProjectOf(path: string): void {
    const { root } = this.session.projectAt(path);
    if (!this.findingsByRoot.has(root)) this.findingsByRoot.set(root, []);
  }

  private isGone(root: string): boolean {
    if (disk.kind(root) !== 'missing') return false;
    return ![...this.documents.keys()].some((path) => isWithin(root, path));
  }

  private lintProject(root: string): void {
    this.findingsByRoot.set(root, this.session.findings([root]));
    this.watcher.cover(this.session.folders([root]));
  }

  /** A nested project is also linted with the one around it, so its findings can come twice. */
  private distinctFindings(): ReportedFinding[] {
    const all = [...this.findingsByRoot.values()].flat();
    return [...new Map(all.map((finding) => [keyOf(finding), finding])).values()];
  }
}
