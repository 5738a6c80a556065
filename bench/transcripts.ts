import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  ccpelint,
  duration,
  itemAt,
  median,
  medianTime,
  peakMemory,
  printTable,
  ratio,
  scratch,
  timeInTurn,
} from './measure.js';
import { runsOf, syntheticTree, write } from './trees.js';

const TRANSCRIPTS = 20_000;
const LARGE_BYTES = 500e6;
const FEW_RUNS = 30;
const MANY_RUNS = 1000;
const ROUNDS = 7;

interface Thread {
  id: string;
  /** These lines start the thread and give its prompt. */
  opening: string;
  /** These lines read the artifact and answer. */
  work: string;
}

const line = (type: string, payload: object): string => `${JSON.stringify({ type, payload })}\n`;
/** Spreads the transcripts over the months and days of a year, as Codex files them. */
const fileFor = (id: string, index: number): string =>
  `sessions/2026/${1 + (index % 12)}/${1 + (index % 28)}/rollout-2026-01-01T00-00-00-${id}.jsonl`;
const command = (cmd: string, output: string): string =>
  line('response_item', {
    type: 'function_call',
    name: 'exec_command',
    call_id: 'c',
    arguments: JSON.stringify({ cmd }),
  }) +
  line('response_item', {
    type: 'function_call_output',
    call_id: 'c',
    output: `Process exited with code 0\nOutput:\n${output}`,
  });

/** Returns an honest Codex thread for each run that has returned. */
function threadsOf(root: string): Thread[] {
  return runsOf(root)
    .filter((run) => existsSync(join(root, run, 'run-metadata.json')))
    .map((run) => {
      const { thread_id: id, participant_id: participant } = JSON.parse(
        readFileSync(join(root, run, 'run-metadata.json'), 'utf8'),
      ) as { thread_id: string; participant_id: string };
      const artifact = `vendor/ccpe-system/agents/lite/${participant}.prompt.md`;
      const [prompt, message] = ['prompt-to-send.md', 'returned-output.md'].map((name) =>
        readFileSync(join(root, run, name), 'utf8'),
      );
      const answer =
        line('event_msg', { type: 'agent_message', message }) +
        line('event_msg', { type: 'task_complete', last_agent_message: message });
      return {
        id,
        opening:
          line('session_meta', { id, cwd: root, base_instructions: 'Be useful. '.repeat(1000) }) +
          line('event_msg', { type: 'user_message', message: prompt }),
        work: command(`cat ${artifact}`, readFileSync(join(root, artifact), 'utf8')) + answer,
      };
    });
}

function amongManyTranscripts(): string[] {
  const root = syntheticTree(MANY_RUNS);
  const folder = join(scratch, 'many');
  const threads = threadsOf(root);
  for (const [index, { id, opening, work }] of threads.entries())
    write(folder, { [fileFor(id, index)]: opening + work });
  for (let index = threads.length; index < TRANSCRIPTS; index++) {
    const id = `00000000-0000-7000-8000-${String(index).padStart(12, '0')}`;
    write(folder, { [fileFor(id, index)]: line('session_meta', { id }) });
  }

  const job = ccpelint(' 0 contradicted', '--transcripts-dir', folder);
  const plainLint = ccpelint(' runs:');
  const timesOf = timeInTurn(root, [job, plainLint], ROUNDS);
  return [
    duration(median(timesOf(job))),
    ratio(timesOf(job), timesOf(plainLint)),
    peakMemory(root, job),
  ];
}

function withOneLargeTranscript(): string[] {
  const root = syntheticTree(FEW_RUNS);
  const { id, opening, work } = itemAt(threadsOf(root), 0);
  const folder = write(join(scratch, 'one'), { [fileFor(id, 0)]: opening });
  const file = join(folder, fileFor(id, 0));
  const buildLog = 'compiled 模块 without warnings\n'.repeat(1000);
  const filler = command('cat build.log', buildLog).repeat(100);
  while (statSync(file).size < LARGE_BYTES) appendFileSync(file, filler);
  appendFileSync(file, work);

  const job = ccpelint('Transcripts: 1 corroborated', '--transcripts-dir', folder);
  return [duration(medianTime(root, job, 1)), '', peakMemory(root, job)];
}

export function withTranscripts(): void {
  const row = printTable('With transcripts', ['Work', 'Time', '÷ a plain lint', 'Memory']);
  row(['1,000 runs among 20,000 transcripts', ...amongManyTranscripts()]);
  row(['One 500 MB transcript', ...withOneLargeTranscript()]);
}
