// These commands start a run and record how it ended.
import fs from 'node:fs';
import { type Command, Option } from '@commander-js/extra-typings';
import { newRun, record, takesReply } from '../../api/authoring.js';
import { UsageError } from '../../common/errors.js';
import { FILE_NAMES, MODES, type Mode } from '../../model/vocabulary.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { isAccepted } from '../../queries/words.js';
import { runText } from '../../reporters/answers.js';
import { unreadableAt } from '../../workspace/read-text.js';
import { printAnswer, visibleLines } from '../answer.js';
import { exitWith } from '../exit-codes.js';
import { eachValue, examples, optionsFrom, projectCommand, verdictCommand } from '../flags.js';
import { readStandardInput } from '../standard-input.js';
import { printNote } from '../terminal.js';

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

function addNew(program: Command): void {
  projectCommand(
    program,
    'new',
    "Write a run's packet and prompt, and print its folder.",
    'It never writes an output.',
  )
    .argument('<participant>')
    .allowExcessArguments()
    .requiredOption('--workflow <name>', 'The workflow that asks for the run (required)')
    .requiredOption('--stage <name>', 'Its step (required)')
    .requiredOption('--task <text>', 'What the participant is to do (required)')
    .option(
      '--input <path>',
      'A file, folder, glob or run to work on (required; repeat it for more)',
      eachValue,
      [],
    )
    .option('--context <path>', 'A file given as background', eachValue, [])
    .option('--run-id <id>', 'By default, the date and time')
    .option('--mode <mode>', `By default, the registry's: ${MODES.join(', ')}`)
    .option(
      '--carrier <type>',
      'The carrier type, such as agent_subsession_participant for a subagent',
    )
    .option('--persistent', 'The carrier must be able to resume after a correction')
    .option('--knowledge-base <dir>', 'The knowledge base of a Local CCRA review')
    .addHelpText(
      'after',
      examples(
        'ccpelint new critic --workflow review --stage first-read ' +
          '--task "Find the weakest claim." --input drafts/outline.md',
        'ccpelint new main-session --mode main_session_synthesis --workflow review ' +
          '--stage summary --task "List the findings." --input ccpe/invocations/critic/r1',
      ),
    )
    .action((participantId, flags, command) => {
      if (command.args.length > 1) {
        command.error(
          'Name one participant. Repeat --input for each input, and put a glob in quotes.',
        );
      }
      if (flags.input.length === 0) command.error("required option '--input <path>' not specified");
      const written = newRun(participantId, {
        ...flags,
        ...optionsFrom(flags),
        inputs: flags.input,
      });
      printAnswer(flags, written, ({ run }) => visibleLines([run]));
      printNote(visibleLines([nextStepFor(written)]));
    });
}

async function pipedReply(isExpected: () => boolean): Promise<Uint8Array | undefined> {
  const piped = await readStandardInput(() => {
    if (!isExpected()) return false;
    printNote('ccpelint: waiting for the reply on standard input; with none, give --no-reply.\n');
    return true;
  });
  return piped.length > 0 ? piped : undefined;
}

function replyIn(file: string): Uint8Array {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    const reason = fs.existsSync(file) ? unreadableAt(file, error).reason : 'does not exist';
    throw new UsageError(`${file} ${reason}.`);
  }
}

function addRecord(program: Command): void {
  verdictCommand(
    program,
    'record',
    "Save a reply byte for byte, and print the run's verdict.",
    'Without --file or --from-transcript the reply is read from standard input.',
  )
    .usage('[options] <run>')
    .argument('[run...]')
    .option('--file <file>', 'The reply')
    .addOption(
      new Option(
        '--from-transcript <id>',
        "Take the reply from this carrier's transcript; a Codex subagent's /root/… path will do",
      ).conflicts(['file', 'carrierId']),
    )
    .option(
      '--carrier-id <id>',
      'The id of the thread or subagent that you launched, for the packet',
    )
    .option(
      '--attest <source>',
      'Vouch for a reply that has no return metadata, saying where it came from',
    )
    .addOption(
      new Option('--no-reply', 'Do not read standard input').conflicts([
        'file',
        'fromTranscript',
        'attest',
        'append',
      ]),
    )
    .option('--append', "Add the reply to the output, as the same carrier's next turn")
    .addOption(
      new Option(
        '--blocked [reason]',
        'Mark the run stopped instead, setting aside a result that was not accepted',
      ).conflicts(['file', 'fromTranscript', 'attest', 'carrierId', 'append']),
    )
    .addHelpText(
      'after',
      examples(
        'ccpelint record ccpe/invocations/critic/r1 --from-transcript <thread-id>',
        'ccpelint record ccpe/invocations/critic/r1 --file reply.md --carrier-id <thread-id>',
        'ccpelint record ccpe/invocations/approver/r1 --file email.txt ' +
          '--attest "email from the controller, 9 July"',
        'ccpelint record ccpe/invocations/critic/r2 --blocked "usage limit reached"',
      ),
    )
    .action(async (operands, flags, command) => {
      const isBlocked = flags.blocked !== undefined;
      const [path, ...words] = operands;
      if (path === undefined || (words.length > 0 && !isBlocked))
        return command.error('Name one run.');
      const options = optionsFrom(flags);
      const { file = '-', fromTranscript } = flags;
      let reply = file === '-' ? undefined : replyIn(file);
      if (flags.reply && !reply && fromTranscript === undefined)
        reply = await pipedReply(() => !isBlocked && takesReply(path, options));
      const blocked = isBlocked && (flags.blocked || words.join(' ') || true);
      const result = record(path, { ...flags, ...options, reply, blocked });
      printAnswer(flags, result, runText);
      exitWith(isBlocked ? result.verdict === 'blocked' : isAccepted(result.verdict));
    });
}

export function addRunCommands(program: Command): void {
  addNew(program);
  addRecord(program);
}
