import { type Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { fix } from '../../api/authoring.js';
import type { LintOptions } from '../../api/lint-options.js';
import { lintAndFormat } from '../../api/lint.js';
import { ONLY_DIGITS } from '../../common/patterns.js';
import { count } from '../../common/text.js';
import { VERSION } from '../../common/version.js';
import type { Summary } from '../../model/report.js';
import { FORMATS } from '../../reporters/index.js';
import { visibleAtLineStart } from '../../reporters/safe-text.js';
import { locationOf } from '../../reporters/wording.js';
import { DEFAULT_COMMAND } from '../command-name.js';
import { destinationsOf, eachDestination, filesAmong, writeReports } from '../destinations.js';
import { exitWith } from '../exit-codes.js';
import {
  CCPE_ROOT_FLAG,
  CONFIG_FLAG,
  NO_TRANSCRIPTS_FLAG,
  TRANSCRIPTS_DIR_FLAG,
  TRANSCRIPTS_FLAG,
  examples,
  optionsFrom,
} from '../flags.js';
import { scopeUnderPreCommit } from '../pre-commit.js';
import { printNote } from '../terminal.js';

const GIT_FLAGS = ['staged', 'since'];
const EXAMPLES = examples(
  'ccpelint ccpe/invocations',
  'ccpelint --staged --quiet',
  'ccpelint --since origin/main --format github --format sarif=ccpelint.sarif',
  'ccpelint --format html --output-file audit.html',
  'ccpelint gate ccpe/invocations/critic/r1',
);
const EXIT_CODE_HELP =
  '\nExit codes: 0 no errors; 1 errors, or too many warnings; 2 ccpelint could not do the job.';

/** As in ESLint, -1 means that there is no limit. */
function warningLimitOf(value: string): number {
  if (value === '-1') return Infinity;
  if (ONLY_DIGITS.test(value)) return Number(value);
  throw new InvalidArgumentError('It must be a whole number.');
}

function fixPackets(options: LintOptions, dryRun: boolean): void {
  const edits = fix({ ...options, dryRun });
  for (const { place, replaces, text } of edits) {
    printNote(`${visibleAtLineStart(`${locationOf(place)}: ${replaces} -> ${text}`)}\n`);
  }
  printNote(`${dryRun ? 'Would make' : 'Made'} ${count(edits.length, 'edit')}.\n`);
}

function exitByTotals({ errors, warnings }: Summary, maxWarnings = Infinity): void {
  if (warnings > maxWarnings) {
    printNote(
      `ccpelint: ${count(warnings, 'warning')}, and --max-warnings allows ${maxWarnings}.\n`,
    );
  }
  exitWith(errors === 0 && warnings <= maxWarnings);
}

export function addLintCommand(program: Command): void {
  const command = program
    .command(DEFAULT_COMMAND)
    .description('Gives every CCPE run under the paths a verdict, and every finding a place.')
    .argument('[paths...]', 'Files, folders or globs; the current folder by default')
    .option(
      '-f, --format <name[=file]>',
      `${FORMATS.join(', ')}; repeat it with a file for each`,
      eachDestination,
      [],
    )
    .option('-o, --output-file <file>', 'Write the report here instead of to standard output')
    .option('-q, --quiet', 'Show errors only')
    .option('--max-warnings <n>', 'Fail if there are more warnings than this', warningLimitOf)
    .option('--allow-empty', 'Do not fail when there are no runs')
    .option('--staged', "Judge git's index, and report the runs that the commit affects")
    .option('--since <ref>', 'Report the runs affected since the merge base with this ref')
    .option('--no-baseline', 'Show the findings that the baseline holds too')
    .addOption(CONFIG_FLAG)
    .addOption(CCPE_ROOT_FLAG)
    .addOption(TRANSCRIPTS_FLAG)
    .addOption(NO_TRANSCRIPTS_FLAG)
    .addOption(TRANSCRIPTS_DIR_FLAG)
    .addOption(
      new Option('--fix', 'Make the edits to packets that add no evidence').conflicts(GIT_FLAGS),
    )
    .addOption(
      new Option('--fix-dry-run', 'List those edits without making them').conflicts(GIT_FLAGS),
    )
    .addOption(
      new Option('-w, --watch', 'Lint again on every change').conflicts([
        ...GIT_FLAGS,
        'fix',
        'fixDryRun',
      ]),
    )
    .version(VERSION, '-v, --version', 'Show the version')
    .addHelpText('after', `${EXAMPLES}\n${EXIT_CODE_HELP}`)
    .action(async (paths, flags) => {
      const { allowEmpty, baseline, staged, since, quiet } = flags;
      const destinations = destinationsOf(flags);
      const checklists = destinations.some(({ format }) => format === 'html');
      const options = {
        ...optionsFrom(flags),
        paths,
        allowEmpty,
        baseline,
        staged,
        since,
        checklists,
        freshness: destinations.some(({ format }) => format === 'json'),
        ...scopeUnderPreCommit({ staged, since }),
      };
      if (flags.watch) {
        const { watch } = await import('../watch.js');
        watch(options, (lint) => writeReports(lint, destinations, quiet), filesAmong(destinations));
        return;
      }
      if (flags.fix || flags.fixDryRun) fixPackets(options, flags.fixDryRun === true);
      const lint = lintAndFormat(options);
      writeReports(lint, destinations, quiet);
      exitByTotals(lint.report.summary, flags.maxWarnings);
    });
  // A lint is what plain `ccpelint` does, so its help is also the program's.
  command.configureHelp({
    ...program.configureHelp(),
    commandUsage: () => 'ccpelint [options] [paths...]\n       ccpelint <command> [--help]',
    visibleCommands: () => program.commands.filter((other) => other.name() !== DEFAULT_COMMAND),
    subcommandTerm: (other) => `${other.name()}${other.usage().replace('[options]', '')}`,
  });
}
