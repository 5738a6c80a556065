// The parser accepts two slips that would quietly change what a command does, so they are refused.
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
