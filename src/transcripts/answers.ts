import { UsageError } from '../common/errors.js';
import { listOf } from '../common/text.js';
import type { Evidence, Run } from '../model/run.js';
import { isAgentPath } from '../queries/carrier-ids.js';
import type { Inquiry } from './corroborate.js';
import { notedOperatorsOf, threadsAtPath } from './relatives.js';
import { comparable } from './reply/compared-text.js';
import { RunTurns } from './run-turns.js';

function threadNamed({ library, callers, root }: Inquiry, run: Evidence, name: string): string {
  const parents = [...notedOperatorsOf(run), ...callers];
  if (!isAgentPath(name)) {
    const [file] = library.catalog.filesOf(name, parents);
    if (file) return file.id;
    throw new UsageError(
      `No transcript with the id ${name} was found. --transcripts-dir names other places to look.`,
    );
  }
  const threads = threadsAtPath(library, name, parents, root);
  const [newest] = threads;
  if (!newest)
    throw new UsageError(`No transcript of a subagent ${name} of this run's operator was found.`);
  if (threads.length === 1 || parents.length > 0) return newest;
  throw new UsageError(
    `Several sessions had a subagent ${name}. Give its id: ${listOf(threads, 'or')}.`,
  );
}

/** Returns the answers after the last one that is saved, or else the last. */
function answersAfter(saved: string, answers: string[]): string[] {
  const key = comparable(saved);
  const next = answers.findLastIndex((answer) => key.includes(comparable(answer))) + 1;
  return answers.slice(next > 0 && next < answers.length ? next : -1);
}

/** Returns what a carrier has answered in a run beyond what is `saved`, and its thread's id. */
export function answersOf(
  inquiry: Inquiry,
  run: Run,
  name: string,
  saved?: string,
): { id: string; answers: string[] } {
  const { library, glossary } = inquiry;
  const id = threadNamed(inquiry, run, name);
  if (notedOperatorsOf(run).includes(id))
    throw new UsageError(
      `${name} is this run's operator. Give the id of the participant's thread.`,
    );
  const { start, gapInLastTurn } = library.summaryOf(id);
  if (gapInLastTurn)
    throw new UsageError(`The transcript of ${name} ${gapInLastTurn}. Save the reply with --file.`);
  if (!start) throw new UsageError(`The transcript filed under ${name} does not hold that id.`);

  const turns = new RunTurns(run, glossary);
  library.read(id, turns);
  if (!turns.last || turns.isOpen)
    throw new UsageError(
      `The transcript of ${name} does not end with an answer. The carrier may still be working.`,
    );
  const last = turns.answerOf(turns.last);
  if (!last)
    throw new UsageError(
      `The last turn of ${name} failed or was stopped, and gave no answer. ` +
        'Ask the carrier again, or mark the run --blocked.',
    );
  const ofRun = turns.answers();
  const answers = ofRun.length > 0 ? ofRun : [last];
  return { id, answers: saved === undefined ? answers : answersAfter(saved, answers) };
}
