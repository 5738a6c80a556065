import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

export interface ToolCall {
  tool: string;
  /** An object for a function, or text for one of Codex's free-form tools. */
  input: object | string;
  /** Codex groups its subagent tools under a namespace. */
  namespace?: string;
  /** Tells Codex that no argument is encrypted. */
  inPlainText?: boolean;
}

/** What a model does when it is asked: call a tool, or end its turn with some text. */
export type Step = ToolCall | string;

/** A message, tool call or tool result in a request, or a part of one. */
export interface Item {
  type?: string;
  role?: string;
  text?: string;
  content?: Content;
  output?: Content;
  encrypted_content?: string;
}
export type Content = string | Item | Content[];

export interface RequestBody {
  model: string;
  input?: Item[];
  messages?: Item[];
}

export type StreamEvent = { type: string; [field: string]: unknown };

/** One maker's wire format. */
export interface Api {
  threadId(headers: IncomingHttpHeaders): string;
  /** What the client has added to the conversation since the model's last step. */
  newItems(body: RequestBody): Item[];
  events(step: Step, body: RequestBody): StreamEvent[];
}

export const newId = (prefix: string) => `${prefix}_${randomBytes(12).toString('hex')}`;
