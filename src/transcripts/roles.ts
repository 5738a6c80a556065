// The hook asks what part the thread that wants to stop plays in a project's runs.
import type { Evidence } from '../model/run.js';
import { isUnchangedSince } from '../workspace/change-times.js';
import type { TranscriptEvent } from './events.js';
import type { Library } from './library.js';
import { Passages } from './passages.js';
import { type RunName, namesRun, pointsToPromptOf } from './preparations.js';
import { hasPrepared, notedOperatorsOf, subagentsOf } from './relatives.js';

/** The prompts of two runs may differ in a few words, but either makes a thread a participant. */
const MIN_PROMPTED_SHARE = 0.8;
/** A subagent that has written nothing for ten minutes is taken to have been killed. */
const MAX_SILENCE_MS = 600_000;

export function isOperatorOf(library: Library | undefined, id: string, run: Evidence): boolean {
  if (notedOperatorsOf(run).includes(id)) return true;
  return library !== undefined && hasPrepared(library, id, run);
}

/** Tells whether a thread has named a run's folder in anything that it wrote or ran. */
export const hasNamed = (library: Library, id: string, run: RunName): boolean =>
  library.summaryOf(id).produced?.some((text) => namesRun(text, run)) ?? true;

/** This follows whether a thread's own prompts are those of some runs. */
class Prompts {
  /** The thread was sent one of the prompts. */
  isDone = false;
  /** It was told where one of them is. */
  wasPointed = false;
  private readonly passages: Passages;
  private hasOwnTurn = false;
  private hasAnswered = false;

  constructor(private readonly runs: readonly Evidence[]) {
    this.passages = new Passages(runs.map(({ prompt }) => prompt?.text ?? ''));
  }

  observe(event: TranscriptEvent): void {
    // A fork's history comes before its first turn.
    this.hasOwnTurn ||= event.type === 'turn-start';
    this.hasAnswered ||= event.type === 'spoken' && event.as !== 'remark';
    if (!this.hasOwnTurn || event.type !== 'shown' || event.as !== 'prompt') return;
    const gained = [...this.passages.search(event.text)];
    this.isDone ||= gained.some((index) => this.passages.shareOf(index) >= MIN_PROMPTED_SHARE);
    // The hook's own demand names a prompt too, but only ever after an answer.
    this.wasPointed ||=
      !this.hasAnswered && this.runs.some((run) => pointsToPromptOf(event.text, run));
  }
}

/** Tells whether a thread was sent one of some runs' prompts, or was told to answer it. */
export function wasPromptedWith(library: Library, id: string, runs: readonly Evidence[]): boolean {
  const prompts = new Prompts(runs);
  library.read(id, prompts);
  // An orchestrator may be pointed to a prompt as well, and it hands the prompt on.
  return prompts.isDone || (prompts.wasPointed && subagentsOf(library, id).length === 0);
}

/** Codex does not tell its hooks which subagents are at work, so their transcripts are asked. */
export function hasRunningSubagent(library: Library, id: string): boolean {
  const lately = Date.now() - MAX_SILENCE_MS;
  const isRunning = (subagent: string): boolean =>
    library.catalog.filesOf(subagent).some(({ path }) => !isUnchangedSince(path, lately)) &&
    library.summaryOf(subagent).turns.isOpen;
  return [...library.summaryOf(id).spawned.keys()].some(isRunning);
}
