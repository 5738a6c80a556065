import type { Corroboration } from './corroboration.js';
import type { Field } from './fields.js';
import type { Place, Unreadable } from './place.js';
import type { Artifact, Location, Participant } from './project.js';
import type {
  CcraDocument,
  OutputRecord,
  Prompt,
  RunRecord,
  Silenced,
  Statement,
  Turn,
  WrittenPath,
} from './record.js';
import type { CarrierType, Mode } from './vocabulary.js';

/** A path that a record names, and what is there. */
export interface NamedFile extends Location {
  written: WrittenPath;
  /** It is what some run produced, or a run's whole folder. */
  isResult: boolean;
}

/** What was read from a run's folder. */
export interface RunFiles {
  path: string;
  /** A file that exists, for findings about the run as a whole. */
  anchor: Place;
  packet?: RunRecord;
  output?: OutputRecord;
  skill?: RunRecord;
  notes: RunRecord[];
  prompt?: Prompt;
  report?: CcraDocument;
  plan?: CcraDocument;
  /** The names of its files that have no role. */
  otherNames: string[];
  unreadable: Unreadable[];
  /** A packet, result or notes file is among the unreadable ones. */
  hasUnreadableRecord: boolean;
  silenced: Silenced[];
}

/** `simulation` and `blocked` are verdicts already; an `open` run is judged by the rules. */
export type Standing = 'simulation' | 'blocked' | 'open';

/** What a run's records say, taken together. */
export interface RunClaims extends RunFiles {
  records: RunRecord[];
  /** The statements with a valid value, from all records. */
  said: Map<Field, Statement[]>;
  /** Everything that they say under a carrier key, ids and mere words alike. */
  carrierStatements: Statement[];
  hasResult: boolean;
  standing: Standing;
  /** Where a blocked run says that it stopped. */
  stop?: { status: string; place: Place };
  /** These four are unset where the records disagree. */
  participantId?: string;
  runId?: string;
  mode?: Mode;
  carrierType?: CarrierType;
  turns: Turn[];
}

/** A run with its paths looked up in its project. */
export interface Run extends RunClaims {
  registered?: Participant;
  /** The registry's type for the participant, else the run's own. */
  participantType?: string;
  /** The registered artifact, else the one that the run names. */
  artifact?: Artifact;
  /** Each artifact path in the records, reduced to what two paths to one artifact share. */
  artifactIdentities: Map<Statement, string>;
  inputs: NamedFile[];
  context: NamedFile[];
  knowledgeBase?: NamedFile;
  turnOutputs: NamedFile[];
  /** The files that a planning turn cites. */
  cited: NamedFile[];
  /** Another run's folder that the return path points into. */
  returnsInto?: { folder: string; place: Place };
  /** Set only when transcripts were asked for. */
  corroboration?: Corroboration;
  /** What the project's own schemas find wrong with its records. */
  ownSchemaFaults: { place: Place; message: string }[];
}

const NONE: readonly Statement[] = [];

export const said = (run: RunClaims, field: Field): readonly Statement[] => run.said.get(field) ?? NONE;

/** The first valid statement of a field that may count in the run's favour. */
export const firstSaid = (run: RunClaims, field: Field): Statement | undefined =>
  said(run, field).find((statement) => !statement.againstOnly);

export const saying = (run: RunClaims, field: Field, value: string): Statement | undefined =>
  said(run, field).find((statement) => statement.value === value);

export const isSynthesis = (run: { mode?: Mode }): boolean => run.mode === 'main_session_synthesis';

export const isPasteMode = (mode: string | undefined): boolean =>
  mode === 'full_prompt_paste' || mode === 'manual_handoff';

export const isThreadCarrier = (run: { carrierType?: CarrierType }): boolean =>
  run.carrierType === 'codex_thread_participant' || run.carrierType === 'agent_subsession_participant';

/** A stopped run and a simulation say honestly that they are not evidence. */
export const isOpenlyNotEvidence = (run: RunClaims): boolean => run.standing === 'simulation' || run.stop !== undefined;

/** The operator does the work itself, so there is no separate carrier. */
export const isOperatorWork = ({ mode }: { mode?: Mode }): boolean =>
  mode === 'main_session_synthesis' || mode === 'local_skill_execution';

/** It gives no field at all, which is one fault and not one for each field. */
export const lacksMetadata = (record: RunRecord): boolean => record.kind === 'output' && record.statements.size === 0;
