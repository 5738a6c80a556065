import { carrierIds, isAgentPath, operatorIds } from './carriers.js';
import type { Corroboration } from './corroboration.js';
import type { Place } from './place.js';
import type { Location } from './project.js';
import type { Content, Silenced, Turn } from './record.js';
import {
  type NamedFile,
  type Run,
  type Standing,
  isOpenlyNotEvidence,
  isOperatorWork,
  isPasteMode,
  isSynthesis,
  said,
} from './run.js';
import { withoutSpace } from './text.js';
import { type Mode, NEXT_TURN, type TurnType } from './vocabulary.js';

export interface Mention {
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
  pasted: boolean;
  /** The threads that carried the participant. */
  carriers: Mention[];
  /** The operator's sessions, where the operator did the work itself. */
  sessions: Mention[];
  /** Equal for two outputs with equal content; unset where the content is too short to compare. */
  sketch?: Mention;
  inputs: TakenFile[];
  inputsPlace: Place;
  ccra?: CcraFacts;
  corroboration?: Corroboration;
  silenced: Silenced[];
}

export interface CcraFacts {
  turns: { type: TurnType; place: Place; session?: Mention }[];
  /** The carrier ids that the run gives outside its turns. */
  ownSessions: Mention[];
  cited: TakenFile[];
  refersToReport: boolean;
  missingOutputs: TakenFile[];
}

const MIN_COMPARED_CONTENT = 120;
const SKETCH_TAIL = 60;

/** Participant content as it is compared: all of it but its spacing. */
export const comparableContent = (content: Content): string =>
  withoutSpace(content.lines.map(({ text }) => text).join(''));

/** Both ends of the content, so that few outputs need comparing in full. */
function sketchOf({ lines, place }: Content): Mention | undefined {
  let head = '';
  for (let index = 0; index < lines.length && head.length < MIN_COMPARED_CONTENT; index++) {
    head += withoutSpace(lines[index]!.text);
  }
  if (head.length < MIN_COMPARED_CONTENT) return undefined;
  let tail = '';
  for (let index = lines.length - 1; tail.length < SKETCH_TAIL; index--) tail = withoutSpace(lines[index]!.text) + tail;
  return { value: head.slice(0, MIN_COMPARED_CONTENT) + tail.slice(-SKETCH_TAIL), place };
}

function distinct(mentions: Mention[]): Mention[] {
  const seen = new Set<string>();
  return mentions
    .filter(({ value }) => !seen.has(value) && seen.add(value))
    .map(({ value, place }) => ({ value, place }));
}

const taken = ({ state, path, written, isResult }: NamedFile): TakenFile => ({
  state,
  path,
  isResult,
  written: written.text,
  place: written.place,
});

export const isCcra = (run: Run): boolean =>
  !isSynthesis(run) &&
  (run.turns.length > 0 || said(run, 'workflow').some(({ value }) => /^ccra[-_ ]local[-_ ]review$/i.test(value)));

/** What the participant wrote in a turn that is recorded in the output. */
function proseOf({ output }: Run, { place }: Turn): string {
  const lines = place.file === output?.file ? output.content.lines : [];
  const start = lines.findLast(({ text, number }) => text === NEXT_TURN && number < place.line)?.number ?? place.line;
  return lines.flatMap(({ text, number }) => (number > start ? text : [])).join('\n');
}

function ccraFactsOf(run: Run): CcraFacts {
  const reportFile = /LOCAL\\?_CCRA\\?_REVIEW\\?_REPORT/i;
  const planning = run.turns.filter((turn) => turn.type === 'planning_turn');
  return {
    turns: run.turns.map(({ type, place, session }) => ({ type, place, session: session && distinct([session])[0] })),
    ownSessions: distinct(run.carrierStatements.filter((statement) => statement.value && !statement.ofTurn)),
    cited: [...run.cited, ...run.inputs, ...run.context].map(taken),
    refersToReport:
      planning.some((turn) => /report|报告/i.test(turn.text + proseOf(run, turn))) ||
      run.cited.some(({ path }) => path === run.output?.file) ||
      [run.plan?.text, run.prompt?.text].some((text) => text && reportFile.test(text)) ||
      [...run.inputs, ...run.context].some(({ path }) => reportFile.test(path)),
    missingOutputs: run.turnOutputs.filter(({ state }) => state === 'missing').map(taken),
  };
}

export function factsOf(run: Run): RunFacts {
  const byOperator = isOperatorWork(run);
  const ids = carrierIds(run).filter(({ value }) => !isAgentPath(value));
  const isSkill =
    run.skill !== undefined || run.mode === 'local_skill_execution' || run.participantType === 'ccpe_skill';
  return {
    path: run.path,
    anchor: run.anchor,
    participantId: run.participantId,
    runId: run.runId,
    mode: run.mode,
    standing: run.standing,
    inQuestion: !isOpenlyNotEvidence(run) && run.unreadable.length === 0,
    hasResult: run.hasResult,
    pasted: isPasteMode(run.mode),
    carriers: byOperator ? [] : distinct(ids),
    sessions: byOperator ? distinct(ids.length > 0 ? ids : operatorIds(run)) : [],
    sketch: run.output && !isSkill ? sketchOf(run.output.content) : undefined,
    inputs: run.inputs.map(taken),
    inputsPlace: run.packet?.statements.get('input_files')?.[0]?.place ?? run.anchor,
    ccra: isCcra(run) ? ccraFactsOf(run) : undefined,
    corroboration: run.corroboration,
    silenced: run.silenced,
  };
}
