import { type ParseArgsConfig, parseArgs } from 'node:util';
import { UsageError } from '../common/errors.js';
import { didYouMean } from '../messages/nearest.js';

export interface Flag {
  /** What its value is called in the help; a flag without one is a switch. */
  value?: string;
  short?: string;
  repeats?: true;
  about: string;
}

export interface Command {
  name: string;
  /** Its arguments, as the help shows them. */
  takes: string;
  about: string;
  flags: Record<string, Flag>;
  examples: string[];
  /** Returns the exit code. */
  run: (args: Arguments) => number;
}

export class Arguments {
  readonly positionals: string[];
  private readonly values = new Map<string, string[]>();

  constructor(
    private readonly command: Command,
    argv: string[],
  ) {
    const flags: Record<string, Flag> = { ...command.flags, help: { short: 'h', about: '' } };
    const options: ParseArgsConfig['options'] = {};
    for (const [name, { value, short }] of Object.entries(flags))
      options[name] = {
        type: value?.startsWith('<') ? 'string' : 'boolean',
        ...(short && { short }),
      };
    // Not strict, so that the messages can be ccpelint's own.
    const { tokens, positionals } = parseArgs({
      args: argv,
      options,
      strict: false,
      allowPositionals: true,
      tokens: true,
    });
    this.positionals = positionals;

    for (const token of tokens) {
      if (token.kind !== 'option') continue;
      const { name, rawName, value, inlineValue } = token;
      const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
      if (!flag)
        throw this.misuse(
          `There is no option ${rawName}.${didYouMean(
            rawName,
            Object.keys(flags).map((each) => `--${each}`),
          )}`,
        );
      if (
        flag.value?.startsWith('<') &&
        (value === undefined || (!inlineValue && /^--\w/.test(value)))
      )
        throw this.misuse(`${rawName} needs a value: ${flag.value}.`);
      if (!flag.value && value !== undefined) throw this.misuse(`${rawName} takes no value.`);
      if (flag.value && !flag.repeats && this.values.has(name))
        throw this.misuse(`${rawName} is given twice.`);
      this.values.set(name, [...this.all(name), value ?? '']);
    }
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  get(name: string): string | undefined {
    return this.all(name)[0];
  }

  all(name: string): string[] {
    return this.values.get(name) ?? [];
  }

  /** The values of a flag that takes a list with commas. */
  list(name: string): string[] {
    const items = this.all(name)
      .flatMap((value) => value.split(/[,，\s]+/))
      .filter(Boolean);
    if (this.has(name) && items.length === 0) throw this.misuse(`--${name} needs a value.`);
    return items;
  }

  required(name: string): string {
    const value = this.get(name);
    if (value === undefined) throw this.misuse(`--${name} is required.`);
    return value;
  }

  /** The command's one argument. */
  only(): string {
    if (this.positionals.length !== 1)
      throw this.misuse(`Usage: ccpelint ${this.command.name} ${this.command.takes}.`);
    return this.positionals[0]!;
  }

  /** Refuses flags that cannot be given together. */
  exclude(name: string, ...others: string[]): void {
    const other = this.has(name) ? others.find((each) => this.has(each)) : undefined;
    if (other) throw this.misuse(`--${name} cannot be used with --${other}.`);
  }

  misuse(message: string): UsageError {
    return new UsageError(
      `${message} See \`ccpelint ${this.command.name === 'lint' ? '' : `${this.command.name} `}--help\`.`,
    );
  }
}
