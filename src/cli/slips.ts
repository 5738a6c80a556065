// The parser accepts some slips that would quietly change what a command does.
import type { CommandUnknownOpts } from '@commander-js/extra-typings';

const LONG_FLAG = /^--\w/;

/** Otherwise the last value would win. An option that may repeat has a list as its default. */
export function refuseRepeatedFlags(command: CommandUnknownOpts): void {
  for (const option of command.options) {
    const takesValue = option.required || option.optional;
    if (!takesValue || Array.isArray(option.defaultValue)) continue;
    let isSet = false;
    command.on(`option:${option.name()}`, () => {
      if (isSet) command.error(`The option ${option.long} is given twice.`);
      isSet = true;
    });
  }
}

/** Otherwise `--task --stage x` would make "--stage" the task. `--task=--stage` still does. */
export function refuseFlagsAsValues(command: CommandUnknownOpts, args: string[]): void {
  for (const [index, word] of args.entries()) {
    if (word === '--') return;
    const option = command.options.find(({ long, short }) => word === long || word === short);
    if (option?.required && LONG_FLAG.test(args[index + 1] ?? '')) {
      command.error(`The option ${word} needs a value.`);
    }
  }
}

/**
 * Otherwise `record --blocked <run>` would make the run the reason. So a bare option of this kind
 * is given an empty value, and the words after it stay arguments of the command.
 */
export function withEmptyOptionalValues(
  args: string[],
  commands: readonly CommandUnknownOpts[],
): string[] {
  const options = commands.flatMap((command) => command.options);
  const flags = new Set(
    options.filter(({ optional, required }) => optional && !required).map(({ long }) => long),
  );
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.map((word, index) => (index < end && flags.has(word) ? `${word}=` : word));
}
