import { basename } from '../common/paths.js';
import { splitLines } from '../common/text.js';
import { roleOfFile } from '../queries/file-names.js';
import { readTextIfAny } from '../workspace/read-text.js';
import type { FileSource } from '../workspace/source.js';

/** This holds the lines of the file last asked for, since findings come grouped by file. */
export class SourceLines {
  private last?: { file: string; lines: string[] };

  constructor(private readonly source: FileSource) {}

  of(file: string): string[] {
    if (this.last?.file !== file) this.last = { file, lines: this.read(file) };
    return this.last.lines;
  }

  private read(file: string): string[] {
    const text = readTextIfAny(this.source, file);
    if (text === undefined) return [];
    // A link in a record's place must not copy some private file into a report.
    const realName = basename(this.source.realPath(file));
    return roleOfFile(realName) === roleOfFile(basename(file)) ? splitLines(text) : [];
  }
}
