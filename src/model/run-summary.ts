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

/**
 * Only this much is kept of a run after its own rules have checked it. It is enough to compare the
 * run with the others.
 */
export interface RunSummary {
  path: string;
  anchor: Place;
  participantId?: string;
  runId?: string;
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
}
