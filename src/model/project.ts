import type { Place, Unreadable } from './place.js';
import type { Silenced } from './record.js';

/** One value of the registry. Lists have no `value`, only a `place`. */
export interface Setting {
  value: string;
  place: Place;
}
export type Settings = Map<string, Setting>;

export interface Participant {
  id: string;
  place: Place;
  settings: Settings;
  /** Where it is listed, or bound, a second time. */
  duplicate?: Place;
}

export interface Registry {
  file: string;
  start: Place;
  /** Why it could not be read at all. */
  broken?: Unreadable;
  settings: Settings;
  defaults: Settings;
  participants: Map<string, Participant>;
  /** Plain data for the registry schema, and the place of each JSON pointer into it. */
  data: unknown;
  places: Map<string, Place>;
}

/** A path is found, missing, or on a machine other than this one. */
export interface Location {
  state: 'found' | 'missing' | 'unreachable';
  /** The absolute path here; as written where it is unreachable. */
  path: string;
}

/** The file that defines a participant. */
export interface Artifact extends Location {
  /** Its text with LF line ends, where it could be read. */
  text?: string;
  /** Why a file that is there could not be read. */
  reason?: string;
  /** Its text without front matter. */
  body?: string;
  version?: string;
  /** Its first heading, and the `artifact_type` in its front matter. */
  title?: string;
  artifactType?: string;
  /** The agent name that it declares. */
  name?: Setting;
  /** The `kind` in its front matter. */
  kind?: Setting;
  /** The SHA-256 of its text, first with LF line ends and then as Windows may have saved it. */
  hashes: () => string[];
  /** A project-tier CLEO file of the same name with other content. */
  shadowedBy?: string;
}

export interface Project {
  root: string;
  registry?: Registry;
  /** The config says that this project keeps no registry. */
  waivesRegistry: boolean;
  /** Where runs are filed, and whether that folder has other uses too. */
  runRoot?: { path: string; shared: boolean };
  ccpeRoot?: Location & { written: string };
  missingCcpeFiles: string[];
  /** Each `Interface.md` that the policy, `AGENTS.md` or `CLAUDE.md` names. */
  entrypoints: { identity: string; written: string; place: Place }[];
  /** The registered artifacts, by participant id. */
  artifacts: Map<string, Artifact & { identity: string }>;
  copies: { file: string; participantId: string }[];
  silenced: Silenced[];
}
