// A transcript is read as a list of what a thread was shown and what it produced.

/** A `result` answers the thread's own call. `system` is what the client sets before any prompt. */
export interface Shown {
  type: 'shown';
  as: 'system' | 'prompt' | 'result';
  text: string;
  /** There was more, which is not here as text: something encrypted, an image or a reference. */
  hasHiddenPart?: boolean;
}

/**
 * A `remark` is made in passing, and an `answer` may end a turn. A `handback` is an answer that
 * was given through a tool made for it.
 */
export interface Spoken {
  type: 'spoken';
  as: 'remark' | 'answer' | 'handback';
  text: string;
}

/** A document is a text whose start and end are known, such as the content of a new file. */
export interface Document {
  text: string;
  /** The text becomes the whole of this file. */
  path?: string;
  /** A shell or a script may fill in variables. */
  isTemplate?: boolean;
}

export interface Call {
  type: 'call';
  /** This holds the tool's name and all the text that it was given, except the documents. */
  text: string;
  /** These are the same texts one by one, without the name and the paths. */
  values: string[];
  documents: Document[];
  /** The call seems to create the files at these paths. */
  targets: string[];
  /** The call puts one text in the place of another. */
  replacement?: { before: string; after: string; isEverywhere: boolean };
}

export interface Identity {
  type: 'identity';
  /** This thread started the one that is being read. */
  parent?: string;
  isSubagent: boolean;
  agentPath?: string;
  folder?: string;
  /** This is in milliseconds since 1970. */
  startedAt?: number;
}

export type TranscriptEvent =
  | Shown
  | Spoken
  | Call
  /** The transcript holds the id that it is filed under. */
  | Identity
  /** A line of a kind that ccpelint does not know holds this text, which may be anybody's. */
  | { type: 'other'; text: string }
  /** A line cannot be read. The reason completes "The transcript …". */
  | { type: 'gap'; reason: string }
  | { type: 'turn-start'; time?: number }
  | { type: 'turn-end'; hasFailed: boolean }
  | { type: 'undo'; turns: number }
  | { type: 'spawn'; id: string; agentPath?: string };

/** This is a place in a transcript. `file` is only a name, since the path is private. */
export interface Sighting {
  file: string;
  line: number;
  /** This counts the thread's events before it. */
  order: number;
}

/** Something here keeps a check from failing. The reason completes "The transcript …". */
export interface Doubt extends Sighting {
  reason: string;
}

/** Returns the texts that the thread itself produced in an event. */
export function producedIn(event: TranscriptEvent): string[] {
  if (event.type === 'call') return [event.text, ...event.documents.map(({ text }) => text)];
  return event.type === 'spoken' ? [event.text] : [];
}
