// These types are public, so they stand apart from the code that uses them.
import type { AgentName } from '../model/agents.js';
import type { LayoutName } from '../model/layouts.js';
import type { WritingOptions } from '../workspace/options.js';

export interface InitOptions extends WritingOptions {
  layout?: LayoutName;
  /** Also add the hooks and the skill for these agents. */
  agents?: readonly AgentName[];
}

/** These are the paths that `init` wrote. */
export interface SetUp {
  created: string[];
  updated: string[];
}

export interface RegisterOptions extends WritingOptions {
  /** For a single artifact, this replaces the id that its file name gives. */
  id?: string;
  type?: string;
  /** Allow a second id for an artifact that is registered already. */
  shared?: boolean;
}

export interface Registered {
  id: string;
  path: string;
  /** This is false if the registry already bound this id to this file. */
  added: boolean;
  /** The entry gave another version than the artifact's, and now gives this one. */
  newVersion?: string;
}

export interface NewRunOptions extends WritingOptions {
  /** These four are needed, unless a superseded run gives them. */
  workflow?: string;
  stage?: string;
  task?: string;
  /** These are files, folders or globs. For a synthesis they are runs. */
  inputs?: readonly string[];
  context?: readonly string[];
  /** The run id is the date and time by default. */
  runId?: string;
  /** The registry's defaults for the participant apply where these two are left out. */
  mode?: string;
  carrier?: string;
  /** The carrier must be able to resume. */
  persistent?: boolean;
  /** A Local CCRA review needs this folder. */
  knowledgeBase?: string;
  /** The new run redoes these. Whatever else is left out is taken from the first. */
  supersedes?: string | readonly string[];
  /** The run goes in this folder of the project, and not under the run root. */
  folder?: string;
  /** A person confirms the output at the gate with this id. */
  gate?: string;
  /** The output is to be in this language, and not in that of the inputs. */
  language?: string;
}

export interface NewTurnOptions extends WritingOptions {
  task: string;
  /** This is `planning`, `comparison` or, by default, `follow-up`. */
  turn?: string;
  inputs?: readonly string[];
}

export interface NewTurn {
  run: string;
  prompt: string;
  /** The prompt must go to this thread or subagent. */
  carrierId: string | null;
}

export interface ApproveOptions extends WritingOptions {
  reject?: boolean;
  note?: string;
  /** Sign the decision with the SSH key in this file. */
  key?: string;
}

export interface ReplyOptions {
  /** This is the reply, or a function that is called for it before anything is read. */
  reply?: string | Uint8Array | (() => Uint8Array);
  /** Take the reply from the transcript of the carrier with this id. */
  fromTranscript?: string;
  /** This is the id of the thread or subagent that the operator launched. */
  carrierId?: string;
  /** Say here where the reply came from. A reply without return metadata needs this. */
  attest?: string;
  /** Add the reply to the output that is there, as the same carrier's next turn. */
  append?: boolean;
  /** These are a Local CCRA report and plan, where the carrier gave them apart from its reply. */
  report?: string | Uint8Array;
  plan?: string | Uint8Array;
}

export interface RecordOptions extends WritingOptions, ReplyOptions {
  /** Mark the run stopped, with a reason if there is one. */
  blocked?: boolean | string;
}
