import { basename } from '../common/paths.js';
import { Catalog, type TranscriptFile } from './catalog.js';
import { type Json, asObject, parsedJson } from './clients/json.js';
import type { Identity, Sighting, TranscriptEvent } from './events.js';
import { streamLines } from './stream.js';
import { ThreadSummary } from './thread-summary.js';

const BYTE_ORDER_MARK = /^\uFEFF/;
/** One operator serves many runs, so the summaries of a few threads are kept. */
const MAX_KEPT_SUMMARIES = 4;

/** This follows a thread's events in order. It can end the reading by setting `isDone`. */
export interface Observer {
  observe(event: TranscriptEvent, at: Sighting): void;
  readonly isDone?: boolean;
}

/** This reads the transcripts in some folders as events. */
export class Library {
  readonly catalog: Catalog;
  private readonly summaries = new Map<string, ThreadSummary>();

  constructor(
    folders: readonly string[],
    /** This transcript is known by its path, and may lie outside the folders. */
    namedFile?: string,
    /** This is called before each folder is listed and each file is read. */
    private readonly onPath?: (path: string) => void,
  ) {
    this.catalog = new Catalog(folders, namedFile, onPath);
  }

  has(id: string, likelySessions?: readonly string[]): boolean {
    return this.catalog.filesOf(id, likelySessions).length > 0;
  }

  read(id: string, observer: Observer): void {
    const counter = { events: 0 };
    for (const file of this.catalog.filesOf(id))
      if (!observer.isDone) this.readFile(file, observer, counter);
  }

  summaryOf(id: string): ThreadSummary {
    const known = this.summaries.get(id);
    if (known) return known;
    const summary = new ThreadSummary();
    this.read(id, summary);
    if (this.summaries.size >= MAX_KEPT_SUMMARIES) this.summaries.clear();
    this.summaries.set(id, summary);
    return summary;
  }

  /** Reads no more of a file than it takes to learn whose it is. */
  identityIn(file: TranscriptFile): Identity | undefined {
    let identity: Identity | undefined;
    const observer = {
      isDone: false,
      observe(event: TranscriptEvent): void {
        if (event.type !== 'identity') return;
        identity = event;
        observer.isDone = true;
      },
    };
    this.readFile(file, observer);
    return identity;
  }

  private readFile(
    { path, id, client }: TranscriptFile,
    observer: Observer,
    counter = { events: 0 },
  ): void {
    const file = basename(path);
    let current = 0;
    const emit = (event: TranscriptEvent, line = current): void =>
      observer.observe(event, { file, line, order: counter.events++ });
    const reader = client.reader({
      id,
      emit,
      readThread: (other, onLine) => {
        for (const each of this.catalog.filesOf(other)) this.readLines(each.path, onLine);
      },
    });
    const onLine = (line: Json, number: number): boolean => {
      current = number;
      reader.read(line, number);
      return observer.isDone === true;
    };
    this.readLines(path, onLine, (reason, number) => emit({ type: 'gap', reason }, number));
    reader.flush();
  }

  private readLines(
    path: string,
    onLine: (line: Json, number: number) => boolean,
    onGap?: (reason: string, number: number) => void,
  ): void {
    this.onPath?.(path);
    let number = 0;
    try {
      streamLines(path, (text, isComplete) => {
        number++;
        const json = text && parsedJson(text.replace(BYTE_ORDER_MARK, ''));
        if (json) return onLine(asObject(json), number);
        if (text === undefined) onGap?.('has a line too long to read', number);
        // The client may be writing the last line now.
        else if (isComplete && text.trim()) onGap?.('has a garbled line', number);
        return false;
      });
    } catch (error) {
      // The file system and the decompressor give their errors a code. Any other is a bug.
      if ((error as NodeJS.ErrnoException).code === undefined) throw error;
      onGap?.('cannot be read to its end', Math.max(1, number));
    }
  }
}
