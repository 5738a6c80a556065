import type { StoredDecision } from './approval.js';
import type { SketchedReply } from './copies.js';
import type { Corroboration } from './corroboration.js';
import type { InputVersion, WrittenFile } from './freshness.js';
import type { Place } from './place.js';
import type { Location } from './project.js';
import type { ReceiptSummary } from './receipt.js';
import type { Silenced } from './record.js';
import type { DeclaredVerdict, SourceWords, SupersededName } from './run.js';
import type { Mode, TurnType } from './vocabulary.js';

export interface PlacedId {
  value: string;
  place: Place;
}

export interface TakenFile extends Location {
  written: string;
  isResult: boolean;
  place: Place;
}

/**
 * Only this much is kept of a run after its own rules have checked it. It is enough to compare the
 * run with the others.
 */
export interface RunSummary {
  path: string;
  anchor: Place;
  participantId?: string;
  runId?: string;
  workflow?: string;
  stage?: string;
  mode?: Mode;
  declaredVerdict?: DeclaredVerdict;
  /** The run's files can be read, and it does not call itself stopped or a simulation. */
  mayBeEvidence: boolean;
  hasResult: boolean;
  resultFile?: string;
  pasted: boolean;
  /** These threads carried the participant. */
  carriers: PlacedId[];
  /** These are the operator's sessions, if the operator did the work itself. */
  sessions: PlacedId[];
  /** These say when the run was made, by its records and by its name, as digits that sort. */
  recordedTime?: string;
  timeInName?: string;
  dayInName?: number;
  replies: SketchedReply[];
  sourceWords: SourceWords[];
  inputs: TakenFile[];
  inputsPlace: Place;
  versions: InputVersion[];
  writtenFiles: WrittenFile[];
  supersedes: SupersededName[];
  receipt?: ReceiptSummary;
  decisions: StoredDecision[];
  hasUnusableApproval: boolean;
  /** The run says that a person is to confirm its result. */
  awaitsConfirmation: boolean;
  /** It was prepared, and nothing says that its result will not come. */
  isWaiting: boolean;
  unansweredPrompt?: string;
  /** The artifact has been edited since the run used it. */
  hasNewerArtifact: boolean;
  ccra?: CcraSummary;
  corroboration?: Corroboration;
  silenced: Silenced[];
}

export interface CcraSummary {
  turns: { type: TurnType; place: Place; session?: PlacedId }[];
  /** The run gives these carrier ids outside its turns. */
  ownSessions: PlacedId[];
  cited: TakenFile[];
  refersToReport: boolean;
  missingOutputs: TakenFile[];
  /** It has a report, under the usual name or another, or as its reply. */
  hasReport: boolean;
  plan?: Place;
}
