import fs from 'node:fs';
import { UsageError } from '../common/errors.js';
import { nearest } from '../messages/nearest.js';
import { Arguments, type Command } from './command.js';
import { AUTHORING_COMMANDS } from './commands/authoring.js';
import { baselineCommand } from './commands/baseline.js';
import { hookCommand } from './commands/hook.js';
import { lintCommand } from './commands/lint.js';
import { lspCommand } from './commands/lsp.js';
import { QUESTION_COMMANDS } from './commands/questions.js';
import { helpFor } from './help.js';
import { fail, print } from './terminal.js';

const COMMANDS: readonly Command[] = [
  ...QUESTION_COMMANDS,
  ...AUTHORING_COMMANDS,
  baselineCommand,
  hookCommand,
  lspCommand,
];

/** The command that the arguments name, which may come after its options, and the arguments without its name. */
function commandIn(argv: string[]): [Command, string[]] {
  const all = [lintCommand, ...COMMANDS];
  const takesValue = (word = ''): boolean =>
    all.some(({ flags }) =>
      Object.entries(flags).some(
        ([name, { short, value }]) =>
          value?.startsWith('<') && (word === `--${name}` || word === `-${short}`),
      ),
    );
  const at = argv.findIndex(
    (word, index) => word === '--' || (!word.startsWith('-') && !takesValue(argv[index - 1])),
  );
  const word = argv[at] ?? '';
  if (word === 'help' && !fs.existsSync(word))
    return commandIn([...argv.toSpliced(at, 1), '--help']);
  const command = all.find(({ name }) => name === word);
  if (command) return [command, argv.toSpliced(at, 1)];

  const meant =
    /^[a-z]+$/i.test(word) && !fs.existsSync(word)
      ? nearest(
          word,
          all.map(({ name }) => name),
        )
      : undefined;
  if (meant) throw new UsageError(`There is no command or path "${word}". Did you mean ${meant}?`);
  return [lintCommand, argv];
}

/** Runs the command line and returns its exit code. */
export function run(argv: string[]): number {
  let command: Command | undefined;
  try {
    const [named, rest] = commandIn(argv);
    command = named;
    const args = new Arguments(command, rest);
    if (!args.has('help')) return command.run(args);
    print(helpFor(command, COMMANDS));
    return 0;
  } catch (error) {
    const code = fail(error);
    // To an agent 2 means "go on working", so the hook's own failure must not be that.
    return command === hookCommand ? 1 : code;
  }
}
