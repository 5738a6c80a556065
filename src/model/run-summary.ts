import type { SketchedReply } from './copies.js';
import type { Corroboration } from './corroboration.js';
import type { Place } from './place.js';
import type { Location } from './project.js';
import type { Silenced } from './record.js';
import type { DeclaredVerdict, SourceWords } from './run.js';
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

/** The little that is kept of a run, once its own rules have passed over it, to compare it with the others. */
export interface RunSummary {
  path: string;
  anchor: Place;
  participantId?: string;
  runId?: string;
  mode?: Mode;
  declaredVerdict?: DeclaredVerdict;
  /** Its files can be read, and it does not say of itself that it is no evidence. */
  inQuestion: boolean;
  hasResult: boolean;
  resultFile?: string;
  pasted: boolean;
  /** The threads that carried the participant. */
  carriers: PlacedId[];
  /** The operator's sessions, where the operator did the work itself. */
  sessions: PlacedId[];
  /** When it was made, by its records and by its name, as digits that sort. */
  recordedTime?: string;
  timeInName?: string;
  dayInName?: number;
  replies: SketchedReply[];
  sourceWords: SourceWords[];
  inputs: TakenFile[];
  inputsPlace: Place;
  ccra?: CcraSummary;
  corroboration?: Corroboration;
  silenced: Silenced[];
}

export interface CcraSummary {
  turns: { type: TurnType; place: Place; session?: PlacedId }[];
  /** The carrier ids that the run gives outside its turns. */
  ownSessions: PlacedId[];
  cited: TakenFile[];
  refersToReport: boolean;
  missingOutputs: TakenFile[];
}
