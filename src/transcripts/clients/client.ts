import type { AgentName } from '../../model/agents.js';
import type { TranscriptEvent } from '../events.js';
import type { Json } from './json.js';

export interface ReaderContext {
  /** This is the id in the file's name. */
  id: string;
  /** An event that was held back gives the number of its own line. */
  emit: (event: TranscriptEvent, lineNumber?: number) => void;
  /** Passes on another thread's lines until `onLine` returns true, if its transcript is here. */
  readThread: (id: string, onLine: (line: Json) => boolean) => void;
}

/** A reader turns the lines of one file into events. */
export interface Reader {
  read: (line: Json, lineNumber: number) => void;
  /** Emits what has been held back. */
  flush: () => void;
}

/** This says how one client keeps its transcripts. */
export interface Client {
  name: AgentName;
  /** These folders, in the client's own, hold the transcripts. */
  subfolders: string[];
  /** Returns the id of the thread that a transcript is named after. */
  idIn: (fileName: string) => string | undefined;
  reader: (context: ReaderContext) => Reader;
}
