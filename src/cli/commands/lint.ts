import { fix } from '../../api/authoring.js';
import { type LintOptions, lintAndFormat } from '../../api/lint.js';
import { basename, resolve } from '../../common/paths.js';
import { count, quote } from '../../common/text.js';
import { VERSION } from '../../common/version.js';
import { oneOf } from '../../messages/nearest.js';
import { BASELINE_FILE, CONFIG_FILE, POLICY_FILE, REGISTRY_NAME } from '../../model/vocabulary.js';
import { roleOfFile } from '../../queries/file-names.js';
import type { FormattedLint } from '../../report/formatted.js';
import { FORMATS, type Format } from '../../reporters/index.js';
import { visibleAtLineStart } from '../../reporters/safe-text.js';
import { locationOf } from '../../reporters/wording.js';
import { folderOf } from '../../workspace/options.js';
import { writeReport } from '../../workspace/write.js';
import type { Arguments, Command } from '../command.js';
import { PROJECT_FLAGS, TRANSCRIPT_FLAGS, optionsFrom } from '../flags.js';
import { print, printNote, wantsColor } from '../terminal.js';
import { watch } from '../watch.js';

interface Destination {
  format: Format;
  file?: string;
}

const isInputName = (name: string): boolean =>
  roleOfFile(name) !== undefined ||
  REGISTRY_NAME.test(name) ||
  /(?:^|\.)(?:prompt|agent|skill|runtime)\.md$|\.cant$/i.test(name) ||
  [CONFIG_FILE, BASELINE_FILE, POLICY_FILE].some((each) => name.toLowerCase().endsWith(each));

function destinationsOf(args: Arguments): Destination[] {
  const asked = args.all('format').map((value): Destination => {
    const [, name, file] = /^([^=]*)(?:=(.+))?/s.exec(value)!;
    return { format: oneOf('format', name!, FORMATS), file };
  });
  const [first = { format: 'text' }, ...others] = asked.filter(({ file }) => file === undefined);
  if (others.length > 0)
    throw args.misuse(
      'Only one format can go to standard output. Give each other one a file: --format sarif=report.sarif.',
    );

  const destinations: Destination[] = [
    ...asked.filter(({ file }) => file !== undefined),
    { format: first.format, file: args.get('output-file') },
  ];
  const files = destinations.map(({ file }) => file && resolve(folderOf({}), file));
  if (new Set(files).size < files.length) throw args.misuse('Two formats are given the same file.');
  const config = args.has('config') && resolve(folderOf({}), args.get('config')!);
  const evidence = files.find((file) => file && (file === config || isInputName(basename(file))));
  if (evidence)
    throw args.misuse(`A report is never written as ${basename(evidence)}, which ccpelint reads.`);
  return destinations;
}

function warningLimit(args: Arguments): number {
  const limit = args.get('max-warnings') ?? '-1';
  if (!/^(?:\d+|-1)$/.test(limit))
    throw args.misuse(`--max-warnings needs a whole number, not ${quote(limit)}.`);
  return limit === '-1' ? Infinity : Number(limit);
}

function fixPackets(options: LintOptions, dryRun: boolean): void {
  const edits = fix({ ...options, dryRun });
  const lines = edits.map(
    ({ place, replaces, text }) =>
      `${visibleAtLineStart(`${locationOf(place)}: ${replaces} -> ${text}`)}\n`,
  );
  printNote(`${lines.join('')}${dryRun ? 'Would make' : 'Made'} ${count(edits.length, 'edit')}.\n`);
}

function run(args: Arguments): number {
  if (args.has('version')) {
    print(`${VERSION}\n`);
    return 0;
  }
  for (const mode of ['watch', 'fix', 'fix-dry-run'])
    args.exclude(mode, 'staged', 'since', ...(mode === 'watch' ? ['fix', 'fix-dry-run'] : []));
  const destinations = destinationsOf(args);
  const limit = warningLimit(args);
  const options = {
    ...optionsFrom(args),
    paths: args.positionals,
    allowEmpty: args.has('allow-empty'),
    baseline: !args.has('no-baseline'),
    staged: args.has('staged'),
    since: args.get('since'),
    checklists: destinations.some(({ format }) => format === 'html'),
  };
  const show = ({ format: textIn }: FormattedLint): void => {
    for (const { format, file } of destinations) {
      const text = textIn(format, {
        quiet: args.has('quiet'),
        color: file === undefined && wantsColor(),
      });
      if (file === undefined) print(text);
      else writeReport(file, text);
    }
  };

  if (args.has('watch')) {
    watch(
      options,
      show,
      destinations.flatMap(({ file }) => (file ? resolve(folderOf({}), file) : [])),
    );
    return 0;
  }
  if (args.has('fix') || args.has('fix-dry-run')) fixPackets(options, args.has('fix-dry-run'));
  const lint = lintAndFormat(options);
  show(lint);
  const { errors, warnings } = lint.report.summary;
  if (warnings > limit)
    printNote(`ccpelint: ${count(warnings, 'warning')}, and --max-warnings allows ${limit}.\n`);
  return errors > 0 || warnings > limit ? 1 : 0;
}

export const lintCommand: Command = {
  name: 'lint',
  takes: '[paths…]',
  about:
    'Gives every CCPE run under the paths (by default, the current folder) a verdict, and every fault a place.',
  flags: {
    format: {
      value: '<name[=file]>',
      short: 'f',
      repeats: true,
      about: `${FORMATS.join(', ')}; repeat it with a file for each`,
    },
    'output-file': {
      value: '<file>',
      short: 'o',
      about: 'Write the report here instead of to standard output',
    },
    quiet: { short: 'q', about: 'Show errors only' },
    'max-warnings': { value: '<n>', about: 'Fail if there are more warnings than this' },
    'allow-empty': { about: 'Do not fail when there are no runs' },
    ...PROJECT_FLAGS,
    staged: { about: "Judge git's index, and report the runs that the commit affects" },
    since: { value: '<ref>', about: 'Report the runs affected since the merge base with this ref' },
    'no-baseline': { about: 'Show the findings that the baseline holds too' },
    ...TRANSCRIPT_FLAGS,
    fix: { about: 'Make the edits to packets that add no evidence' },
    'fix-dry-run': { about: 'List those edits without making them' },
    watch: { short: 'w', about: 'Lint again on every change' },
    version: { short: 'v', about: 'Show the version' },
  },
  examples: [
    'ccpelint ccpe/invocations',
    'ccpelint --staged --quiet',
    'ccpelint --since origin/main --format github --format sarif=ccpelint.sarif',
    'ccpelint --format html --output-file audit.html',
    'ccpelint gate ccpe/invocations/critic/r1',
  ],
  run,
};
