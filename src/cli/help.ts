import type { Command } from './command.js';

const table = (rows: [string, string][]): string => {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, about]) => `  ${name.padEnd(width)}  ${about}`).join('\n');
};

/** A command's help. The default command's also lists `others`. */
export function helpFor(
  { name, takes, about, flags, examples }: Command,
  others: readonly Command[],
): string {
  const isDefault = name === 'lint';
  const flagRows = Object.entries(flags).map(
    ([flag, { short, value, about }]): [string, string] => [
      `${short ? `-${short}, ` : '    '}--${flag}${value ? ` ${value}` : ''}`,
      about,
    ],
  );
  const parts = [
    `Usage: ccpelint ${isDefault ? '' : `${name} `}${takes && `${takes} `}[options]${isDefault ? '\n       ccpelint <command> [--help]' : ''}`,
    about,
    isDefault &&
      `Commands:\n${table(others.map((command) => [`${command.name} ${command.takes}`, command.about.split(/(?<=[.?]) /)[0]!]))}`,
    `Options:\n${table([...flagRows, ['-h, --help', 'Show this help']])}`,
    `Examples:\n${examples.map((example) => `  ${example}`).join('\n')}`,
    isDefault &&
      'Exit codes: 0 no errors; 1 errors, or too many warnings; 2 ccpelint could not do the job.',
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
