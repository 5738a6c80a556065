/**
 * An event tells what a carrier did, in terms common to all tools. A reader emits events only for
 * the carrier's own lines.
 */
export type TranscriptEvent =
  | { type: 'identity'; id: string; isSubagent: boolean }
  | { type: 'prompt'; text: string }
  /** `ok` is unset where the transcript does not say how it went. */
  | { type: 'read'; path: string; ok: boolean | undefined; output: string }
  | { type: 'write'; path: string; text: string; creates: boolean }
  | { type: 'command'; command: string; cwd: string; ok: boolean | undefined; output: string }
  /**
   * The carrier used a tool that the reader does not know. That matters only if it touches the
   * run's files.
   */
  | { type: 'opaque'; text: string; output: string }
  | { type: 'spawn' }
  /** `continues` marks a further part of the same message. */
  | { type: 'answer'; text: string; final: boolean; continues?: boolean }
  /**
   * Something could not be understood, so what seems absent may be there. The reason completes "The
   * transcript …".
   */
  | { type: 'gap'; reason: string };

export type Emit = (event: TranscriptEvent) => void;

export type Json = Record<string, unknown>;

export interface ReaderContext {
  /** This is the id in the file's name. */
  id: string;
  emit: Emit;
  /** Returns the turn ids in another thread's transcript, if that is here. */
  turnsOf: (id: string) => ReadonlySet<string> | undefined;
}

/** This says how one tool keeps its transcripts. A new tool also needs a line in `tools.ts`. */
export interface Tool {
  /**
   * `variable` names the tool's folder, which is otherwise `fallback` under the home folder. The
   * transcripts are in its `subfolders`.
   */
  home: { variable: string; fallback: string; subfolders: string[] };
  /** Returns the carrier id in a transcript's file name, and the session whose subagent it is. */
  identify: (name: string, folder: string) => { id: string; session?: string } | undefined;
  /** Returns a function that takes each line of one file in turn. */
  reader: (context: ReaderContext) => (line: Json) => void;
}

export const asObject = (value: unknown): Json =>
  typeof value === 'object' && value !== null ? (value as Json) : {};
export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Returns the text of a message or result, which is a string or a list of parts. */
export const textOf = (content: unknown): string =>
  typeof content === 'string'
    ? content
    : asList(content)
        .map((part) => asText(asObject(part).text))
        .join('\n');

export const UNKNOWN_SHAPE = {
  type: 'gap',
  reason: 'has a line of a shape that ccpelint does not know',
} as const;

export const MISSING_CALL = {
  type: 'gap',
  reason: 'has a tool result without its call, so part of it is missing',
} as const;
