import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  ccpelint,
  duration,
  median,
  peakMemory,
  printTable,
  ratio,
  scratch,
  timeInTurn,
} from './measure.js';
import { runsOf, syntheticTree, write } from './trees.js';

const TRANSCRIPTS = 20_000;
const LARGE_BYTES = 500e6;

const line = (type: string, payload: object): string => `${JSON.stringify({ type, payload })}\n`;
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

/** An honest Codex thread for each returned run: its opening, and its work. */
function threadsOf(root: string): { id: string; opening: string; work: string }[] {
  return runsOf(root)
    .filter((run) => existsSync(join(root, run, 'run-metadata.json')))
    .map((run) => {
      const { thread_id: id, participant_id: participant } = JSON.parse(
        readFileSync(join(root, run, 'run-metadata.json'), 'utf8'),
      ) as Record<string, string>;
      const artifact = `vendor/ccpe-system/agents/lite/${participant}.prompt.md`;
      const [prompt, message] = ['prompt-to-send.md', 'returned-output.md'].map((name) =>
        readFileSync(join(root, run, name), 'utf8'),
      );
      const answer =
        line('event_msg', { type: 'agent_message', message }) +
        line('event_msg', { type: 'task_complete', last_agent_message: message });
      return {
        id: id!,
        opening:
          line('session_meta', { id, cwd: root, base_instructions: 'Be useful. '.repeat(1000) }) +
          line('event_msg', { type: 'user_message', message: prompt }),
        work: command(`cat ${artifact}`, readFileSync(join(root, artifact), 'utf8')) + answer,
      };
    });
}

export function withTranscripts(): void {
  const row = printTable('With transcripts', ['Work', 'Time', '÷ a plain lint', 'Memory']);
  const [many, one] = [join(scratch, 'many'), join(scratch, 'one')];

  const threads = threadsOf(syntheticTree(1000));
  for (let index = 0; index < TRANSCRIPTS; index++) {
    const id = threads[index]?.id ?? `00000000-0000-7000-8000-${String(index).padStart(12, '0')}`;
    write(many, {
      [fileFor(id, index)]: threads[index]
        ? threads[index]!.opening + threads[index]!.work
        : line('session_meta', { id }),
    });
  }
  const job = ccpelint(' 0 contradicted', '--transcripts-dir', many);
  const [times, plain] = timeInTurn(syntheticTree(1000), [job, ccpelint(' runs:')], 7) as [
    number[],
    number[],
  ];
  row([
    '1,000 runs among 20,000 transcripts',
    duration(median(times)),
    ratio(times, plain),
    peakMemory(syntheticTree(1000), job),
  ]);

  const { id, opening, work } = threadsOf(syntheticTree(30))[0]!;
  const file = join(write(one, { [fileFor(id, 0)]: opening }), fileFor(id, 0));
  const filler = command('cat build.log', 'compiled 模块 without warnings\n'.repeat(1000)).repeat(
    100,
  );
  while (statSync(file).size < LARGE_BYTES) appendFileSync(file, filler);
  appendFileSync(file, work);
  const large = ccpelint('Transcripts: 1 corroborated', '--transcripts-dir', one);
  row([
    'One 500 MB transcript',
    duration(timeInTurn(syntheticTree(30), [large], 1)[0]![0]!),
    '',
    peakMemory(syntheticTree(30), large),
  ]);
}
