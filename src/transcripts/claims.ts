import { basename, isWithin } from '../common/paths.js';
import { type ReadOutput, readOutput } from '../evidence/output/output.js';
import type { Glossary } from '../evidence/text/glossary.js';
import type { NamedFile } from '../model/run.js';
import { isUnchangedSince } from '../workspace/change-times.js';
import { expandGlob } from '../workspace/globs.js';
import type { LoadedRun } from '../workspace/load-run.js';
import { readTextIfAny, unlessUnreadable } from '../workspace/read-text.js';
import { hasChanged } from '../workspace/receipts/versions.js';
import type { FileSource } from '../workspace/source.js';
import { hasPassage } from './passages.js';
import { type ComparedText, turnsIn, comparedTextOf } from './reply/compared-text.js';

const MAX_FILES_IN_FOLDER = 200;
const MAX_FOLDER_LENGTH = 2_000_000;

export interface Input {
  name: string;
  /** The input is here, and is text. Otherwise `text` is empty. */
  isText: boolean;
  text: string;
  /** The input no longer has the digest that the packet gives. */
  hasChanged?: boolean;
  /** Tells whether `text` is all that the input held at some time, in milliseconds since 1970. */
  isAsAt: (time: number | undefined) => boolean;
}

/** This holds what a run claims and a transcript can confirm. Files are read when first needed. */
export class Claims {
  private knownResult?: ReadOutput;
  private knownTurns?: ComparedText[];
  private knownInputs?: Input[];

  constructor(
    readonly run: LoadedRun,
    readonly output: ReadOutput,
    readonly glossary: Glossary,
    private readonly source: FileSource,
  ) {}

  /** This is the output, or the file that an output only points at. */
  get result(): ReadOutput {
    return (this.knownResult ??= this.fileAt(this.run.pointedFile) ?? this.output);
  }

  get turns(): ComparedText[] {
    return (this.knownTurns ??= turnsIn(comparedTextOf(this.result)));
  }

  /** An input with nothing long enough to look for is left out. */
  get inputs(): Input[] {
    const { inputs, output } = this.run;
    return (this.knownInputs ??= inputs
      .filter(({ path }) => path !== output?.file)
      .map((input) => this.inputOf(input))
      .filter(({ text, isText }) => !isText || hasPassage(text)));
  }

  /** A reply may quote these texts. */
  get materials(): string[] {
    return [this.run.artifact?.text ?? '', ...this.inputs.map(({ text }) => text)];
  }

  /** An operator cannot have put its own reply into these since it prepared the run. */
  get unchangedMaterials(): string[] {
    const inputs = this.inputs.filter((input) => !input.hasChanged);
    return [this.run.artifact?.text ?? '', ...inputs.map(({ text }) => text)];
  }

  private fileAt(file: string | undefined): ReadOutput | undefined {
    if (file === undefined) return undefined;
    return unlessUnreadable(() =>
      readOutput(file, readTextIfAny(this.source, file) ?? '', this.glossary),
    );
  }

  private inputOf({ state, path }: NamedFile): Input {
    const name = basename(path);
    if (state !== 'found') return { name, isText: false, text: '', isAsAt: () => false };
    if (this.source.kind(path) === 'folder') return this.folderInputOf(path);
    const read = readTextIfAny(this.source, path);
    const text = read ?? '';
    const changed = read === undefined ? undefined : hasChanged(this.source, this.run, path);
    const isAsAt = (time: number | undefined): boolean =>
      changed === false || isUnchangedSince(path, time);
    return { name, isText: read !== undefined, text, hasChanged: changed, isAsAt };
  }

  private folderInputOf(folder: string): Input {
    const paths = expandGlob(this.source, folder, '**').filter(
      (path) => !isWithin(this.run.path, path),
    );
    const files = paths.filter((path) => this.source.kind(path) === 'file');
    let text = '';
    let isWhole = files.length <= MAX_FILES_IN_FOLDER;
    for (const file of files.slice(0, MAX_FILES_IN_FOLDER)) {
      const own = text.length < MAX_FOLDER_LENGTH ? readTextIfAny(this.source, file) : undefined;
      isWhole &&= own !== undefined;
      text += `${own ?? ''}\n`;
    }
    const isAsAt = (time: number | undefined): boolean =>
      isWhole && [folder, ...paths].every((path) => isUnchangedSince(path, time));
    return { name: basename(folder), isText: isWhole, text, isAsAt };
  }
}
