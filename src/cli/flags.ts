// These are the options that several commands share.
import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { oneOf } from '../messages/nearest.js';
import type { Options } from '../workspace/options.js';
import { limitInlining } from './inlining.js';
import { progressOnTerminal } from './terminal.js';

const LIST_SEPARATOR = /[,，\s]+/;
const ANSWER_FORMATS = ['text', 'json'] as const;

type ProjectFlags = { config?: string; ccpeRoot?: string };
type TranscriptFlags = { transcripts?: boolean; transcriptsDir: string[] };
export type AnswerFlags = { format?: (typeof ANSWER_FORMATS)[number] };

export const CONFIG_FLAG = new Option(
  '-c, --config <file>',
  'Use this config instead of the nearest .ccpelintrc.json',
);
export const CCPE_ROOT_FLAG = new Option(
  '--ccpe-root <dir>',
  'Where the CCPE root is on this machine',
);
export const TRANSCRIPTS_FLAG = new Option(
  '--transcripts',
  "Check runs against Codex's and Claude Code's own transcripts",
);
export const NO_TRANSCRIPTS_FLAG = new Option(
  '--no-transcripts',
  'Read no transcripts, and go by the records alone',
).conflicts('transcriptsDir');
export const TRANSCRIPTS_DIR_FLAG = new Option(
  '--transcripts-dir <dir>',
  'Check runs against the transcripts in this folder',
)
  .argParser(eachValue)
  .default<string[]>([]);

export const SIGNERS_FLAG = new Option(
  '--signers <file>',
  "Count only the owner's decisions that are signed by a key in this file",
);

/** Collects the values of an option that may repeat. */
export function eachValue(value: string, earlier: string[]): string[] {
  return [...earlier, value];
}

/** Collects the items of an option that may repeat, and that takes a list with commas. */
export function eachItem(value: string, earlier: string[]): string[] {
  const items = value.split(LIST_SEPARATOR).filter(Boolean);
  if (items.length === 0) throw new InvalidArgumentError('It needs a value.');
  return [...earlier, ...items];
}

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

/** Adds a command that prints an answer as text or JSON. The summary opens its description. */
export function answerCommand(
  program: Command,
  name: string,
  summary: string,
  detail = '',
): Command<[], AnswerFlags> {
  return program
    .command(name)
    .summary(summary)
    .description(`${summary} ${detail}`.trim())
    .option('-f, --format <name>', 'text (the default) or json', (value) =>
      oneOf('format', value, ANSWER_FORMATS),
    )
    .addOption(new Option('-q, --quiet', 'An answer has no warnings to leave out').hideHelp());
}

/** Adds a command that prints an answer about a project. */
export function projectCommand(
  ...declaration: Parameters<typeof answerCommand>
): Command<[], AnswerFlags & ProjectFlags> {
  return answerCommand(...declaration)
    .addOption(CONFIG_FLAG)
    .addOption(CCPE_ROOT_FLAG);
}

/** Adds a command whose answer rests on verdicts, and so may rest on transcripts. */
export function verdictCommand(
  ...declaration: Parameters<typeof answerCommand>
): Command<[], AnswerFlags & ProjectFlags & TranscriptFlags> {
  return projectCommand(...declaration)
    .addOption(TRANSCRIPTS_FLAG)
    .addOption(NO_TRANSCRIPTS_FLAG)
    .addOption(TRANSCRIPTS_DIR_FLAG);
}

export function optionsFrom(flags: ProjectFlags & Partial<TranscriptFlags>): Options {
  const showProgress = progressOnTerminal();
  return {
    config: flags.config,
    ccpeRoot: flags.ccpeRoot,
    transcripts: flags.transcripts,
    transcriptsDirs: flags.transcriptsDir,
    onProgress(done, total) {
      if (done === 1) limitInlining(total);
      showProgress(done, total);
    },
  };
}
