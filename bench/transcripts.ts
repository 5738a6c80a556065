import { appendFileSync, existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Job,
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
const INPUT_PATH = /drafts\/[\w/-]+\.md/g;
const GATE_ROUNDS = 21;

interface Thread {
  run: string;
  id: string;
  /** These lines start the thread and give its prompt. */
  opening: string;
  /** These lines read the artifact and the inputs, and answer. */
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
      const packet = readFileSync(join(root, run, 'agent-invocation-packet.md'), 'utf8');
      const files = [artifact, ...(packet.match(INPUT_PATH) ?? [])];
      const reads = files.map((file) =>
        command(`cat ${file}`, readFileSync(join(root, file), 'utf8')),
      );
      const answer =
        line('event_msg', { type: 'agent_message', message }) +
        line('event_msg', { type: 'task_complete', last_agent_message: message });
      return {
        run,
        id,
        opening:
          line('session_meta', { id, cwd: root, base_instructions: 'Be useful. '.repeat(1000) }) +
          line('event_msg', { type: 'user_message', message: prompt }),
        work: reads.join('') + answer,
      };
    });
}

const uuidOf = (index: number): string =>
  `00000000-0000-7000-8000-${String(index).padStart(12, '0')}`;

/** Fills a Codex folder up with threads that no run names. */
function codexFolder(name: string, threads: Thread[]): string {
  const folder = join(scratch, name);
  for (const [index, { id, opening, work }] of threads.entries())
    write(folder, { [fileFor(id, index)]: opening + work });
  for (let index = threads.length; index < TRANSCRIPTS; index++)
    write(folder, { [fileFor(uuidOf(index), index)]: line('session_meta', { id: uuidOf(index) }) });
  return folder;
}

/** Writes sessions that have three subagents each, in fifty projects. */
function claudeFolder(): string {
  const folder = join(scratch, 'claude-code');
  for (let index = 0; index < TRANSCRIPTS / 4; index++) {
    const session = `projects/project-${index % 50}/${uuidOf(index)}`;
    write(folder, { [`${session}.jsonl`]: '' });
    for (const suffix of 'abc')
      write(folder, { [`${session}/subagents/agent-a${index}${suffix}.jsonl`]: '' });
  }
  return folder;
}

function compared(root: string, job: Job, without: Job, rounds: number): string[] {
  const timesOf = timeInTurn(root, [job, without], rounds);
  return [
    duration(median(timesOf(job))),
    ratio(timesOf(job), timesOf(without)),
    peakMemory(root, job),
  ];
}

function lintAmongMany(): string[] {
  const root = syntheticTree(MANY_RUNS);
  const job = ccpelint(
    ' 0 contradicted',
    '--transcripts-dir',
    codexFolder('many', threadsOf(root)),
  );
  return compared(root, job, ccpelint(' runs:'), ROUNDS);
}

function gateAmong(root: string, run: string, folder: string, answer: string): string[] {
  const job = ccpelint(answer, 'gate', run, '--transcripts-dir', folder);
  return compared(root, job, ccpelint('Yes', 'gate', run, '--no-transcripts'), GATE_ROUNDS);
}

/** A gate costs least in a project of one run, so transcripts add most there. */
function gatesOnOneRun(): string[][] {
  const root = syntheticTree(1);
  const thread = itemAt(threadsOf(root), 0);
  const { run, id } = thread;
  const ofCodex = gateAmong(root, run, codexFolder('gate', [thread]), 'corroborate it');
  for (const name of readdirSync(join(root, run))) {
    const text = readFileSync(join(root, run, name), 'utf8');
    write(root, { [`${run}/${name}`]: text.replaceAll(id, 'a0ecfa598b8d3e4cb') });
  }
  return [
    ['`gate` on one run, among 20,000 of Codex', ...ofCodex],
    [
      'The same, for an expired subagent among 20,000 of Claude Code',
      ...gateAmong(root, run, claudeFolder(), 'records alone'),
    ],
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
  const row = printTable('With transcripts', ['Work', 'Time', '÷ without them', 'Memory']);
  for (const cells of gatesOnOneRun()) row(cells);
  row(['A lint of 1,000 runs, among 20,000 of Codex', ...lintAmongMany()]);
  row(['One 500 MB transcript', ...withOneLargeTranscript()]);
}
