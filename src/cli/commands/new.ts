// This command starts a run, or a later turn of one.
import { type Command, Option } from '@commander-js/extra-typings';
import { newRun, newTurn } from '../../api/authoring.js';
import { FILE_NAMES, LATER_TURNS, MODES, type Mode } from '../../model/vocabulary.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { type AnswerFlags, eachValue, examples, optionsFrom, projectCommand } from '../flags.js';
import { printAnswer, visibleLines } from '../answer.js';
import { printNote } from '../terminal.js';

/** A later turn belongs to a run that has settled all of these. */
const FLAGS_OF_A_RUN = [
  'workflow',
  'stage',
  'context',
  'runId',
  'folder',
  'mode',
  'carrier',
  'persistent',
  'knowledgeBase',
  'supersedes',
  'gate',
  'language',
];

const EXAMPLES = examples(
  'ccpelint new critic --workflow review --stage first-read ' +
    '--task "Find the weakest claim." --input drafts/outline.md',
  'ccpelint new main-session --mode main_session_synthesis --workflow review ' +
    '--stage summary --task "List the findings." --input ccpe/invocations/critic/r1',
  'ccpelint new --supersedes ccpe/invocations/critic/r1 --run-id r2',
  'ccpelint new --continue local_ccra_reviews/round-04/pilot-02 --turn planning ' +
    '--task "Plan round 05."',
);

function nextStepFor({ run, mode }: { run: string; mode: Mode }): string {
  const then = `then run: ccpelint record ${run}`;
  if (mode === 'local_skill_execution') {
    return `Next: execute the skill and fill in its ${FILE_NAMES.skill}, ${then}`;
  }
  const step = isSynthesis({ mode })
    ? `write the synthesis as its ${FILE_NAMES.prompt} says`
    : `send its ${FILE_NAMES.prompt} to the participant`;
  const reply = isSynthesis({ mode })
    ? '--file <reply>'
    : '--from-transcript <id> (or --file <reply>)';
  return `Next: ${step}, ${then} ${reply}`;
}

function startTurn(path: string, options: Parameters<typeof newTurn>[1], flags: AnswerFlags): void {
  const written = newTurn(path, options);
  const { run, prompt, carrierId } = written;
  printAnswer(flags, written, () => visibleLines([prompt]));
  const reply = `--from-transcript ${carrierId ?? '<id>'} (or --file <reply>)`;
  printNote(
    visibleLines([
      'Next: send that prompt to the same carrier, ' +
        `then run: ccpelint record ${run} --append ${reply}`,
    ]),
  );
}

export function addNewCommand(program: Command): void {
  projectCommand(
    program,
    'new',
    "Write a run's packet and prompt, and print its folder.",
    'It never writes an output. The participant, --workflow, --stage, --task and --input are ' +
      'required, unless --supersedes gives them.',
  )
    .argument('[participant]')
    .allowExcessArguments()
    .option('--workflow <name>', 'The workflow that asks for the run')
    .option('--stage <name>', 'Its step')
    .option('--task <text>', 'What the participant is to do')
    .option(
      '--input <path>',
      'A file, folder, glob or run to work on; repeat it for more',
      eachValue,
      [],
    )
    .option('--context <path>', 'A file given as background; it makes no run stale', eachValue, [])
    .option('--run-id <id>', 'By default, the date and time')
    .option('--folder <dir>', 'Put the run in this folder, and not under the run root')
    .option('--mode <mode>', `By default, the registry's: ${MODES.join(', ')}`)
    .option(
      '--carrier <type>',
      'The carrier type, such as agent_subsession_participant for a subagent',
    )
    .option('--persistent', 'The carrier must be able to resume after a correction')
    .option('--knowledge-base <dir>', 'The knowledge base of a Local CCRA review')
    .option('--gate <id>', 'A person confirms the output at this gate')
    .option('--language <name>', 'The language of the output; by default, that of the inputs')
    .option(
      '--supersedes <run>',
      'Redo this run, and take from it what is left out here',
      eachValue,
      [],
    )
    .addOption(
      new Option(
        '--continue <run>',
        "Write only a prompt, for the next turn of this run's carrier",
      ).conflicts(FLAGS_OF_A_RUN),
    )
    .option('--turn <kind>', `With --continue: ${LATER_TURNS.join(', ')} (the default)`)
    .addHelpText('after', EXAMPLES)
    .action((participantId, flags, command) => {
      const { task, turn, input: inputs, continue: continued } = flags;
      if (command.args.length > (continued === undefined ? 1 : 0)) {
        command.error(
          'Name one participant, or none with --continue. ' +
            'Repeat --input for each input, and put a glob in quotes.',
        );
      }
      if (continued !== undefined) {
        if (task === undefined) return command.error('The option --task is required.');
        return startTurn(continued, { ...optionsFrom(flags), task, turn, inputs }, flags);
      }
      if (turn !== undefined) command.error('--turn needs --continue <run>.');
      const written = newRun(participantId, {
        ...flags,
        ...optionsFrom(flags),
        inputs: inputs.length > 0 ? inputs : undefined,
      });
      printAnswer(flags, written, ({ run }) => visibleLines([run]));
      printNote(visibleLines([nextStepFor(written)]));
    });
}
