import { UsageError } from '../common/errors.js';
import { listOf } from '../common/text.js';
import type { Evidence } from '../model/run.js';
import { isAgentPath } from '../queries/carrier-ids.js';
import type { Inquiry } from './corroborate.js';
import type { Spoken } from './events.js';
import { notedOperatorsOf, threadsAtPath } from './relatives.js';
import { addsToRemark } from './reply/wrapping.js';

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

/** Returns the answer of a carrier's last turn, and the id of its thread. */
export function finalAnswerOf(
  inquiry: Inquiry,
  run: Evidence,
  name: string,
  hasMetadata: (text: string) => boolean,
): { id: string; text: string } {
  const id = threadNamed(inquiry, run, name);
  if (notedOperatorsOf(run).includes(id))
    throw new UsageError(
      `${name} is this run's operator. Give the id of the participant's thread.`,
    );
  const { start, turns, gapInLastTurn } = inquiry.library.summaryOf(id);
  if (gapInLastTurn)
    throw new UsageError(`The transcript of ${name} ${gapInLastTurn}. Save the reply with --file.`);
  if (!start) throw new UsageError(`The transcript filed under ${name} does not hold that id.`);
  const { state = 'open', spoken = [] } = turns.last ?? {};
  if (state === 'open')
    throw new UsageError(
      `The transcript of ${name} does not end with an answer. The carrier may still be working.`,
    );
  const answer = state === 'ended' ? answerAmong(spoken, hasMetadata) : undefined;
  if (answer) return { id, text: answer };
  throw new UsageError(
    `The last turn of ${name} failed or was stopped, and gave no answer. ` +
      'Ask the carrier again, or mark the run --blocked.',
  );
}
