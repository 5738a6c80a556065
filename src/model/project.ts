import type { Place, Unreadable } from './place.js';
import type { Silenced } from './record.js';

/** A setting is one value of the registry. The items of a list are joined with commas. */
export interface Setting {
  value: string;
  place: Place;
}
export type Settings = Map<string, Setting>;

export interface Participant {
  id: string;
  place: Place;
  settings: Settings;
  /** The participant is listed, or bound, a second time here. */
  duplicate?: Place;
}

export interface Registry {
  file: string;
  start: Place;
  /** This says why the registry could not be read at all. */
  broken?: Unreadable;
  settings: Settings;
  defaults: Settings;
  participants: Map<string, Participant>;
  /** The registry schema checks `data`, and `places` locates each JSON pointer into it. */
  data: unknown;
  places: Map<string, Place>;
}

/** A path is found, missing, or on a machine other than this one. */
export interface Location {
  state: 'found' | 'missing' | 'unreachable';
  /** The path is absolute, except that an unreachable one stays as it was written. */
  path: string;
}

/** An artifact is the file that defines a participant. */
export interface Artifact extends Location {
  /** The text has LF line ends. It is unset if the file could not be read. */
  text?: string;
  /** This says why a file that is there could not be read. */
  reason?: string;
  /** The body is the text without its front matter. */
  body?: string;
  version?: string;
  /** The title is the first heading, and the type is `artifact_type` in the front matter. */
  title?: string;
  artifactType?: string;
  /** The artifact declares this agent name. */
  name?: Setting;
  /** This is the `kind` in the front matter. */
  kind?: Setting;
  /** Returns the text's SHA-256, first with LF line ends and then as Windows may have saved it. */
  hashes: () => string[];
  /** CLEO finds this project-tier file first. It has the same name and other content. */
  shadowedBy?: string;
}

export interface Project {
  root: string;
  registry?: Registry;
  /** The config says that this project keeps no registry. */
  waivesRegistry: boolean;
  /** Runs are filed in this folder. It is `shared` if it has other uses too. */
  runRoot?: { path: string; shared: boolean };
  ccpeRoot?: Location & { written: string };
  missingCcpeFiles: string[];
  /** This lists each `Interface.md` that the policy, `AGENTS.md` or `CLAUDE.md` names. */
  entrypoints: { identity: string; written: string; place: Place }[];
  /** This holds the registered artifacts by participant id. */
  artifacts: Map<string, Artifact & { identity: string }>;
  copies: { file: string; participantId: string }[];
  silenced: Silenced[];
}
