import { Command, CommanderError } from '@commander-js/extra-typings';
import { UsageError } from '../common/errors.js';
import { DEFAULT_COMMAND, commandNamedIn } from './command-name.js';
import { addBaselineCommand } from './commands/baseline.js';
import { HOOK_COMMAND, addHookCommand } from './commands/hook.js';
import { addLintCommand } from './commands/lint.js';
import { addLspCommand } from './commands/lsp.js';
import { addNewCommand } from './commands/new.js';
import { addProjectCommands } from './commands/project.js';
import { addQuestionCommands } from './commands/questions.js';
import { addRecordCommand } from './commands/record.js';
import { addRuleCommands } from './commands/rules.js';
import { addStageCommands } from './commands/stages.js';
import { EXIT_CODES } from './exit-codes.js';
import { refuseFlagsAsValues, refuseRepeatedFlags, withEmptyOptionalValues } from './slips.js';
import { print, printFailure } from './terminal.js';

const ERROR_PREFIX = /^error: /;
const SUGGESTION = /\n\((.*)\)$/;

function createProgram(): Command {
  const program = new Command('ccpelint')
    .exitOverride()
    .helpOption('-h, --help', 'Show this help')
    .configureHelp({ sortOptions: true, optionDescription: ({ description }) => description })
    // Errors are printed by `run`, in the one form that all of ccpelint's errors have.
    .configureOutput({ writeOut: print, outputError: () => undefined });
  addLintCommand(program);
  addStageCommands(program);
  addQuestionCommands(program);
  addRuleCommands(program);
  addProjectCommands(program);
  addNewCommand(program);
  addRecordCommand(program);
  addBaselineCommand(program);
  addHookCommand(program);
  addLspCommand(program);
  for (const command of program.commands) refuseRepeatedFlags(command);
  return program;
}

/** Rewrites one of the parser's errors as one line of sentences, which points to the help. */
function usageErrorOf({ message }: CommanderError, name: string): UsageError {
  const text = message.replace(ERROR_PREFIX, '').replace(SUGGESTION, '. $1');
  const sentence = text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? '' : '.');
  const help = name === DEFAULT_COMMAND ? 'ccpelint --help' : `ccpelint ${name} --help`;
  return new UsageError(`${sentence} See \`${help}\`.`);
}

/** Runs the command line. Each command sets the exit code of the process itself. */
export async function run(argv: string[]): Promise<void> {
  let name = DEFAULT_COMMAND;
  try {
    const { commands } = createProgram();
    const { command, args } = commandNamedIn(withEmptyOptionalValues(argv, commands), commands);
    name = command.name();
    refuseFlagsAsValues(command, args);
    await command.parseAsync(args, { from: 'user' });
  } catch (error) {
    const isFromParser = error instanceof CommanderError;
    // The parser also throws once it has printed the help or the version.
    if (isFromParser && error.exitCode === 0) return;
    printFailure(isFromParser ? usageErrorOf(error, name) : error);
    // To an agent, 2 means "go on working", so the hook's own failure must not be that.
    process.exitCode = name === HOOK_COMMAND ? EXIT_CODES.no : EXIT_CODES.failure;
  }
}
