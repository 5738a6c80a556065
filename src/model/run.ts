import type { SketchedReply } from './copies.js';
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
  Stop,
  Turn,
} from './record.js';
import type { Nearest, Statement, WrittenPath } from './statement.js';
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

/** A run's own files can give it one of these verdicts. Any other verdict comes from the rules. */
export type DeclaredVerdict = 'simulation' | 'blocked';

/** What a run's files show, taken together. */
export interface Evidence extends RunFiles {
  records: RunRecord[];
  /** The statements that count: set, asserted, about this run, and not outweighed. */
  statements: Map<Field, Statement[]>;
  /** The line that came nearest to giving a fact, in all records or in some. */
  nearest: (field: Field, records?: RunRecord[]) => Nearest | undefined;
  /** The ids of the run's own carrier. */
  carriers: Statement[];
  /** Where a record says that the run's only carrier failed. */
  failedCarrier?: Statement;
  /** A record tells of a second try. It is looked for only where a log tells of a failure. */
  mentionsRetry: boolean;
  hasResult: boolean;
  /** The result of a synthesis that has no output. */
  resultFile?: string;
  declaredVerdict?: DeclaredVerdict;
  /** Where a blocked run says that it stopped. */
  stop?: Stop;
  /** These four are unset where the records disagree. */
  participantId?: string;
  runId?: string;
  mode?: Mode;
  carrierType?: CarrierType;
  turns: Turn[];
}

/** Words of a synthesis's records that may name a run as a source. `context` is the row or group around them. */
export interface SourceWords {
  text: string;
  context: string;
  place: Place;
}

/** What a prompt does to give the participant its role. */
export interface PromptUse {
  namesArtifact: boolean;
  pointsToPacket: boolean;
  /** It goes on in a thread that already has the artifact. */
  continuesThread: boolean;
  /** An artifact that it names in place of the run's. */
  otherArtifact?: WrittenPath;
  /** Another participant, whose name heads the prompt where the run's own is nowhere in it. */
  otherRole?: { text: string; place: Place };
  /** The share of the artifact's lines that it holds; unset where the artifact cannot be read. */
  pastedShare: () => number | undefined;
}

/** A run with its paths looked up in its project. */
export interface Run extends Evidence {
  registered?: Participant;
  /** The registry's type for the participant, else the run's own. */
  participantType?: string;
  /** The registered artifact, else the one that the run names. */
  artifact?: Artifact;
  /** Each artifact path in the records, reduced to what two paths to one artifact share. */
  artifactIdentities: Map<Statement, string>;
  /** The artifact that the participant is said to have loaded in place of the run's. */
  otherArtifactLoaded?: WrittenPath;
  /** An input that the result does not list as read, and the other version of it that it lists. */
  otherInputRead?: { listed: WrittenPath; read: WrittenPath };
  /** Where its reply differs from a raw copy that the run keeps. */
  alteration?: { place: Place; rawFile: string };
  promptUse?: PromptUse;
  inputs: NamedFile[];
  sourceWords: SourceWords[];
  context: NamedFile[];
  /** The files that a skill says it wrote. */
  written: NamedFile[];
  knowledgeBase?: NamedFile;
  turnOutputs: NamedFile[];
  /** The files that a planning turn cites. */
  cited: NamedFile[];
  /** Its planning turn refers to the review turn's report. */
  refersToReport: boolean;
  /** Its reply, and any that it withdrew as role-play, where they are long enough to compare. */
  replies: SketchedReply[];
  timeInName?: string;
  /** The month and day that its folder's name opens with, as MMDD. */
  dayInName?: number;
  /** Another run's folder that the return path points into. */
  returnsInto?: { folder: string; place: Place };
  /** Set only when transcripts were asked for. */
  corroboration?: Corroboration;
  /** What the project's own schemas find wrong with its records. */
  ownSchemaErrors: { place: Place; message: string }[];
}
