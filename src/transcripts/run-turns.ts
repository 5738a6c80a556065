// A thread may serve several runs, and one run may take several turns.
import { DIGIT } from '../common/patterns.js';
import { type ReadOutput, readOutput } from '../evidence/output/output.js';
import type { Glossary } from '../evidence/text/glossary.js';
import type { Run } from '../model/run.js';
import { otherNameIn, otherRunIdIn, speaksForItself } from '../queries/return-metadata.js';
import { changeTimeOf } from '../workspace/change-times.js';
import { unlessUnreadable } from '../workspace/read-text.js';
import type { Spoken } from './events.js';
import { namesRun } from './preparations.js';
import { addsToRemark } from './reply/wrapping.js';
import { type Turn, Turns } from './turns.js';

const RUN_ID = /run_id\W{1,6}([^\s`"'*\\]+)/g;
const PARTICIPANT_ID = /participant_id\W{1,6}([^\s`"'*\\]+)/g;

const valuesIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, value = '']) => value);

/** Two participants may each have a run with one id, such as `r1`. */
function isForAnother(text: string, { participantId }: Run, glossary: Glossary): boolean {
  const names = valuesIn(text, PARTICIPANT_ID).filter((name) => glossary.isRegistered(name));
  return participantId !== undefined && names.length > 0 && !names.includes(participantId);
}

function asksFor(prompt: string, run: Run, glossary: Glossary): boolean {
  if (namesRun(prompt, run)) return true;
  return valuesIn(prompt, RUN_ID).includes(run.runId ?? '') && !isForAnother(prompt, run, glossary);
}

/** A hook or a notice may make a carrier add a few words after its real answer. */
function answerAmong(spoken: Spoken[], hasMetadata: (text: string) => boolean): string | undefined {
  const answers = spoken.filter(({ as }) => as === 'answer');
  const longest = Math.max(...answers.map(({ text }) => text.length));
  const best =
    spoken.findLast(({ as }) => as === 'handback') ??
    spoken.findLast(({ text }) => hasMetadata(text)) ??
    answers.findLast(({ text }) => text.length * 2 > longest);
  if (best?.as !== 'remark') return best?.text;
  const next = spoken.slice(spoken.indexOf(best)).find(({ as }) => as === 'answer');
  return next && addsToRemark(next.text, best.text) ? `${best.text}\n\n${next.text}` : best.text;
}

/** This follows a thread's turns, and tells which of them are one run's. */
export class RunTurns extends Turns {
  private readonly preparedAt: number;

  constructor(
    private readonly run: Run,
    private readonly glossary: Glossary,
  ) {
    super((prompt) => asksFor(prompt, run, glossary));
    this.preparedAt = (run.prompt && changeTimeOf(run.prompt.file)) ?? Infinity;
  }

  answerOf({ state, spoken }: Turn): string | undefined {
    const hasMetadata = (text: string): boolean => {
      const output = this.read(text);
      return output !== undefined && speaksForItself(output);
    };
    return state === 'ended' ? answerAmong(spoken, hasMetadata) : undefined;
  }

  get hasSeveral(): boolean {
    return this.all.length > 1;
  }

  /** The run has begun, and the thread had other work before it. */
  get followOtherWork(): boolean {
    return this.firstIndex > 0;
  }

  /** Returns the answers from when the run's prompt came, until one that names another run. */
  answers(): string[] {
    const answers: string[] = [];
    if (this.firstIndex < 0) return answers;
    for (const turn of this.all.slice(this.firstIndex)) {
      const output = this.read(this.answerOf(turn) ?? '');
      const namesAnotherRun = output !== undefined && this.isOfAnotherRun(output);
      if (namesAnotherRun && answers.length > 0) break;
      if (namesAnotherRun && !turn.isAsked) continue;
      // A carrier that stopped for want of its artifact may have gone on when it got it.
      if (output?.text && (!output.stop || turn === this.last)) answers.push(output.text);
    }
    return answers;
  }

  /** A prompt may be encrypted or reworded. The time at which the run was prepared tells then. */
  private get firstIndex(): number {
    const asked = this.all.findIndex(({ isAsked }) => isAsked);
    if (asked >= 0) return asked;
    return this.all.findIndex(({ startedAt = 0 }) => startedAt >= this.preparedAt);
  }

  private isOfAnotherRun(answer: ReadOutput): boolean {
    const { run, glossary } = this;
    // A carrier may give the run's id in words, such as "as above".
    if (DIGIT.test(otherRunIdIn(answer, run) ?? '')) return true;
    const other = otherNameIn(answer, 'participant_id', (name) => name === run.participantId);
    return run.participantId !== undefined && glossary.isRegistered(other ?? '');
  }

  private read(text: string): ReadOutput | undefined {
    return unlessUnreadable(() => readOutput('', text, this.glossary));
  }
}
