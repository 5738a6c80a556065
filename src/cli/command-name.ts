// A command's name may stand after its options, or be left out for a lint. The parser expects it
// first, so it is picked out here.
import fs from 'node:fs';
import { Command, type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import { UsageError } from '../common/errors.js';
import { nearest } from '../messages/nearest.js';

export const DEFAULT_COMMAND = 'lint';
const PLAIN_WORD = /^[a-z]+$/i;

/** Returns the position of the first word that is neither an option nor an option's value. */
function firstOperandIn(
  argv: string[],
  commands: readonly CommandUnknownOpts[],
): number | undefined {
  const probe = new Command()
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .passThroughOptions()
    .option('-h, --help');
  const options = commands.flatMap((command) => command.options);
  for (const { long, short, required, optional } of new Map(
    options.map((each) => [each.long, each]),
  ).values()) {
    const names = [short, long].filter(Boolean).join(', ');
    probe.addOption(new Option(required || optional ? `${names} <value>` : names));
  }
  const { operands, unknown } = probe.parseOptions(argv);
  // After an unknown option, the parser counts every word as unknown.
  const rest = operands.length > 0 ? operands : unknown;
  const index = rest.findIndex((word) => !word.startsWith('-'));
  const position = argv.length - rest.length + index;
  return index < 0 || argv.slice(0, position).includes('--') ? undefined : position;
}

/** Returns the command that the arguments name, and the arguments without its name. */
export function commandNamedIn(
  argv: string[],
  commands: readonly CommandUnknownOpts[],
): { command: CommandUnknownOpts; args: string[] } {
  const byName = new Map(commands.map((command) => [command.name(), command]));
  const position = firstOperandIn(argv, commands) ?? argv.length;
  const word = argv[position] ?? '';
  const args = argv.toSpliced(position, 1);
  const command = byName.get(word);
  if (command) return { command, args };

  if (PLAIN_WORD.test(word) && !fs.existsSync(word)) {
    if (word === 'help') return commandNamedIn([...args, '--help'], commands);
    const meant = nearest(word, byName.keys());
    if (meant)
      throw new UsageError(`There is no command or path "${word}". Did you mean ${meant}?`);
  }
  return commandNamedIn([DEFAULT_COMMAND, ...argv], commands);
}
