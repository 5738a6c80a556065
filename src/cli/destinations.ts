// A lint can write several reports, each to a file or to standard output.
import { UsageError } from '../common/errors.js';
import { resolve } from '../common/paths.js';
import type { FormattedLint } from '../index.js';
import { oneOf } from '../messages/nearest.js';
import { FORMATS, type Format } from '../reporters/index.js';
import { folderOf } from '../workspace/options.js';
import { print, wantsColor } from './terminal.js';

export interface Destination {
  format: Format;
  /** Without a file, the report goes to standard output. */
  file?: string;
}

/** Collects the values of `--format`, each of which is a name or `name=file`. */
export function eachDestination(value: string, earlier: Destination[]): Destination[] {
  const [name = '', ...rest] = value.split('=');
  return [
    ...earlier,
    { format: oneOf('format', name, FORMATS), file: rest.join('=') || undefined },
  ];
}

const absolute = (file: string): string => resolve(folderOf({}), file);

export const filesAmong = (destinations: Destination[]): string[] =>
  destinations.flatMap(({ file }) => (file ? absolute(file) : []));

export function destinationsOf(flags: {
  format: Destination[];
  outputFile?: string;
}): Destination[] {
  const [main, another] = flags.format.filter(({ file }) => file === undefined);
  if (another) {
    throw new UsageError(
      'Only one format can go to standard output. ' +
        'Give each other one a file: --format sarif=report.sarif.',
    );
  }
  const destinations: Destination[] = [
    ...flags.format.filter(({ file }) => file !== undefined),
    { format: main?.format ?? 'text', file: flags.outputFile },
  ];
  const files = filesAmong(destinations);
  if (new Set(files).size < files.length)
    throw new UsageError('Two formats are given the same file.');
  return destinations;
}

export function writeReports(
  lint: FormattedLint,
  destinations: Destination[],
  quiet?: boolean,
): void {
  for (const { format, file } of destinations) {
    // Opening that name anew would fail on a socket, and would empty a log that is added to.
    if (file === undefined || file === '/dev/stdout')
      print(lint.format(format, { quiet, color: wantsColor() }));
    else lint.save(file, format, { quiet });
  }
}
