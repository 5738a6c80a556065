import { UsageError } from '../common/errors.js';
import { basename, child } from '../common/paths.js';
import { MARKDOWN_FILE } from '../common/patterns.js';
import { FILE_NAMES } from '../model/vocabulary.js';
import { roleOfFile } from '../queries/file-names.js';
import type { ProjectReader } from '../session/project-reader.js';
import type { LoadedRun } from '../workspace/load-run.js';
import { Overlay } from '../workspace/overlay.js';
import { readText } from '../workspace/read-text.js';
import { storedText } from '../workspace/receipts/stored-files.js';
import type { FileSource } from '../workspace/source.js';
import type { Staging } from '../workspace/staging.js';

/** This is a run whose folder is locked. `run` is how it was before any write was staged. */
export class LockedRun {
  readonly run: LoadedRun;

  constructor(
    readonly reader: ProjectReader,
    folder: string,
    readonly staging: Staging,
  ) {
    this.run = reader.readRunAnew(folder);
  }

  /** This has the files as they will be once the staged writes are made. */
  get source(): FileSource {
    return new Overlay(this.reader.environment.source, this.staging.contents);
  }

  /** Reads the run as it will be. */
  reread(): LoadedRun {
    return this.reader.readRunAnew(this.run.path, this.source);
  }

  /** Stages an edit of the packet, or of the notes in a run that has none. */
  editPacket(edit: (text: string) => string): void {
    const { packet, notes, path } = this.run;
    const record = packet ?? notes.find(({ file }) => MARKDOWN_FILE.test(file));
    const file = this.unlinked(record?.file ?? child(path, FILE_NAMES.notes));
    if (!record) return this.staging.create(file, edit('# Run Notes\n'));
    const text = readText(this.source, file);
    const updated = edit(text);
    if (updated !== text) this.staging.replaceText(file, updated);
  }

  /** Returns the path of the run's receipt or approval file, in the letter case that it has. */
  fileOf(role: 'receipt' | 'approval'): string {
    const { path } = this.run;
    const entry = this.source.list(path).find(({ name }) => roleOfFile(name) === role);
    return child(path, entry?.name ?? FILE_NAMES[role]);
  }

  store(role: 'receipt' | 'approval', content: object): void {
    this.staging.replace(this.unlinked(this.fileOf(role)), storedText(content));
  }

  /** Returns a file of the run, and refuses it if it is a link. */
  unlinked(file: string): string {
    const name = basename(file);
    const entries = this.reader.environment.source.list(this.run.path);
    if (!entries.some((entry) => entry.kind === 'link' && entry.name === name)) return file;
    throw new UsageError(
      `${name} is a link, so writing to it could change another file. Nothing was saved.`,
    );
  }
}
