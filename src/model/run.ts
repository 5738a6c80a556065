import type { StoredDecision } from './approval.js';
import type { SketchedReply } from './copies.js';
import type { Corroboration } from './corroboration.js';
import type { Field } from './fields.js';
import type { InputVersion, WrittenFile } from './freshness.js';
import type { Place, Unreadable } from './place.js';
import type { Artifact, Location, Participant } from './project.js';
import type { Breach, Receipt, ReceiptSummary, UnusableFile } from './receipt.js';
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

/** This is a path that a record names, together with what is there. */
export interface NamedFile extends Location {
  written: WrittenPath;
  /** It is what some run produced, or a run's whole folder. */
  isResult: boolean;
}

/** This is what was read from a run's folder. */
export interface RunFiles {
  path: string;
  /** Findings about the run as a whole point here, at a file that exists. */
  anchor: Place;
  packet?: RunRecord;
  output?: OutputRecord;
  skill?: RunRecord;
  notes: RunRecord[];
  prompt?: Prompt;
  report?: CcraDocument;
  plan?: CcraDocument;
  /** These are the names of the run's files that have no role. */
  otherNames: string[];
  unreadable: Unreadable[];
  /** A packet, result or notes file is among the unreadable ones. */
  hasUnreadableRecord: boolean;
  silenced: Silenced[];
}

/** A run's own files can give it one of these verdicts. Any other verdict comes from the rules. */
export type DeclaredVerdict = 'simulation' | 'blocked';

/** The evidence is what a run's files show when they are taken together. */
export interface Evidence extends RunFiles {
  records: RunRecord[];
  /** These statements count: they are set, asserted, about this run, and not outweighed. */
  statements: Map<Field, Statement[]>;
  /** Returns the line that came nearest to giving a fact, in all records or in some. */
  nearest: (field: Field, records?: RunRecord[]) => Nearest | undefined;
  /** These are the ids of the run's own carrier. */
  carriers: Statement[];
  /** This statement says that the run's only carrier failed. */
  failedCarrier?: Statement;
  /** A record tells of a second try. It is looked for only where a log tells of a failure. */
  mentionsRetry: boolean;
  hasResult: boolean;
  /** A synthesis that has no returned output keeps its result in this file. */
  resultFile?: string;
  declaredVerdict?: DeclaredVerdict;
  /** A blocked run says here that it stopped. */
  stop?: Stop;
  /** These four are unset where the records disagree. */
  participantId?: string;
  runId?: string;
  mode?: Mode;
  carrierType?: CarrierType;
  turns: Turn[];
}

/**
 * These words in the records of a synthesis may name a run as a source. `context` is the row or
 * group around them.
 */
export interface SourceWords {
  text: string;
  context: string;
  place: Place;
}

/** This describes how a prompt gives the participant its role. */
export interface PromptUse {
  namesArtifact: boolean;
  pointsToPacket: boolean;
  /** The prompt continues a thread that already has the artifact. */
  continuesThread: boolean;
  /** The prompt names this artifact in place of the run's. */
  otherArtifact?: WrittenPath;
  /** This other participant's name heads the prompt, and the run's own is nowhere in it. */
  otherRole?: { text: string; place: Place };
  /** Returns the share of the artifact's lines in the prompt, if the artifact can be read. */
  pastedShare: () => number | undefined;
}

/** This names a run that another takes the place of. `paths` are where its words lead. */
export interface SupersededName {
  text: string;
  paths: string[];
}

/** This is what a run's receipt and approval file add to its evidence. */
export interface Paperwork {
  receipt?: Receipt;
  receiptSummary?: ReceiptSummary;
  unusableReceipt?: UnusableFile;
  breaches: Breach[];
  decisions: StoredDecision[];
  unusableApproval?: UnusableFile;
  /** These are its inputs, with their digests from the receipt or else from the records. */
  versions: InputVersion[];
  writtenFiles: WrittenFile[];
  /** This is the name of a later turn's prompt that has no answer yet. */
  unansweredPrompt?: string;
}

/** A run is its evidence, with the paths looked up in its project. */
export interface Run extends Evidence, Paperwork {
  registered?: Participant;
  /** The type comes from the registry, or else from the run's own records. */
  participantType?: string;
  /** This is the registered artifact, or else the one that the run names. */
  artifact?: Artifact;
  /** Each artifact path in the records has a key here. Two paths to one artifact share a key. */
  artifactIdentities: Map<Statement, string>;
  /** The participant is said to have loaded this artifact in place of the run's. */
  otherArtifactLoaded?: WrittenPath;
  /** The run lists one version of an input, and its result says that it read another. */
  otherInputRead?: { listed: WrittenPath; read: WrittenPath };
  /** The reply differs here from a raw copy that the run keeps. */
  alteration?: { place: Place; rawFile: string };
  promptUse?: PromptUse;
  inputs: NamedFile[];
  sourceWords: SourceWords[];
  supersedes: SupersededName[];
  context: NamedFile[];
  /** Its skill record or its reply says that it wrote these files. */
  written: NamedFile[];
  knowledgeBase?: NamedFile;
  turnOutputs: NamedFile[];
  /** A planning turn cites these files. */
  cited: NamedFile[];
  /** Its planning turn refers to the review turn's report. */
  refersToReport: boolean;
  /** The reply of a Local CCRA review has the sections of a report. */
  repliesWithReport: boolean;
  /** These are its reply and any withdrawn as role-play, if they are long enough to compare. */
  replies: SketchedReply[];
  timeInName?: string;
  /** The name of the run's folder opens with this month and day, written as MMDD. */
  dayInName?: number;
  /** The return path points into this folder, which belongs to another run. */
  returnsInto?: { folder: string; place: Place };
  /** The output only points at this file in the run, which holds the result. */
  pointedFile?: string;
  /** This is set only where transcripts were read. */
  corroboration?: Corroboration;
  /** The project's own schemas find these errors in the run's records. */
  ownSchemaErrors: { place: Place; message: string }[];
}
