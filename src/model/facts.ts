import { isAgentPath } from './carriers.js';
import type { SketchedReply } from './copies.js';
import type { Corroboration } from './corroboration.js';
import type { Place } from './place.js';
import type { Location } from './project.js';
import type { Reply, Silenced } from './record.js';
import {
  type NamedFile,
  type Run,
  type SourceWords,
  type Standing,
  isOpenlyNotEvidence,
  isOperatorWork,
  isPasteMode,
  isSynthesis,
  statementOf,
  statementWith,
  statementsOf,
} from './run.js';
import { withoutSpace } from './text.js';
import { CCRA_WORKFLOW_ID, type Mode, type TurnType } from './vocabulary.js';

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
export interface RunFacts {
  path: string;
  anchor: Place;
  participantId?: string;
  runId?: string;
  mode?: Mode;
  standing: Standing;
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
  ccra?: CcraFacts;
  corroboration?: Corroboration;
  silenced: Silenced[];
}

export interface CcraFacts {
  turns: { type: TurnType; place: Place; session?: PlacedId }[];
  /** The carrier ids that the run gives outside its turns. */
  ownSessions: PlacedId[];
  cited: TakenFile[];
  refersToReport: boolean;
  missingOutputs: TakenFile[];
}

/** A reply as it is compared with its own history: all of it but its spacing. */
export const comparableContent = ({ lines }: Reply): string => withoutSpace(lines.map(({ text }) => text).join(''));

function distinct(ids: readonly PlacedId[]): PlacedId[] {
  const seen = new Set<string>();
  return ids.filter(({ value }) => !seen.has(value) && seen.add(value)).map(({ value, place }) => ({ value, place }));
}

const taken = ({ state, path, written, isResult }: NamedFile): TakenFile => ({
  state,
  path,
  isResult,
  written: written.text,
  place: written.place,
});

export const isCcra = (run: Run): boolean =>
  !isSynthesis(run) && (run.turns.length > 0 || statementWith(run, 'workflow', CCRA_WORKFLOW_ID) !== undefined);

function ccraFactsOf(run: Run): CcraFacts {
  return {
    turns: run.turns.map(({ type, place, session }) => ({ type, place, session: session && distinct([session])[0] })),
    ownSessions: distinct(run.carriers.filter(({ turn }) => !turn)),
    cited: [...run.cited, ...run.inputs, ...run.context].map(taken),
    refersToReport: run.refersToReport,
    missingOutputs: run.turnOutputs.filter(({ state }) => state === 'missing').map(taken),
  };
}

export function factsOf(run: Run): RunFacts {
  const byOperator = isOperatorWork(run);
  const ids = run.carriers.filter(({ value }) => !isAgentPath(value));
  return {
    path: run.path,
    anchor: run.anchor,
    participantId: run.participantId,
    runId: run.runId,
    mode: run.mode,
    standing: run.standing,
    inQuestion: !isOpenlyNotEvidence(run) && run.unreadable.length === 0,
    hasResult: run.hasResult,
    resultFile: run.resultFile,
    pasted: isPasteMode(run.mode),
    carriers: byOperator ? [] : distinct(ids),
    sessions: byOperator ? distinct(ids.length > 0 ? ids : statementsOf(run, 'orchestrator_thread_id')) : [],
    recordedTime: statementOf(run, 'recorded_time')?.value,
    timeInName: run.timeInName,
    dayInName: run.dayInName,
    replies: run.replies,
    sourceWords: run.sourceWords,
    inputs: run.inputs.map(taken),
    inputsPlace: run.packet?.statements.get('input_files')?.[0]?.place ?? run.anchor,
    ccra: isCcra(run) ? ccraFactsOf(run) : undefined,
    corroboration: run.corroboration,
    silenced: run.silenced,
  };
}
