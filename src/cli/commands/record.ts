// This command records how a run ended.
import fs from 'node:fs';
import { type Command, Option } from '@commander-js/extra-typings';
import { record, takesReply } from '../../api/authoring.js';
import { UsageError } from '../../common/errors.js';
import { isAccepted } from '../../queries/words.js';
import { runText } from '../../reporters/answers.js';
import { unreadableAt } from '../../workspace/read-text.js';
import { printAnswer } from '../answer.js';
import { exitWith } from '../exit-codes.js';
import { examples, optionsFrom, verdictCommand } from '../flags.js';
import { readStandardInput } from '../standard-input.js';
import { printNote } from '../terminal.js';

async function pipedReply(isExpected: () => boolean): Promise<Uint8Array | undefined> {
  const piped = await readStandardInput(() => {
    if (!isExpected()) return false;
    printNote('ccpelint: waiting for the reply on standard input; with none, give --no-reply.\n');
    return true;
  });
  return piped.length > 0 ? piped : undefined;
}

function bytesIn(file: string): Uint8Array {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    const reason = fs.existsSync(file) ? unreadableAt(file, error).reason : 'does not exist';
    throw new UsageError(`${file} ${reason}.`);
  }
}

export function addRecordCommand(program: Command): void {
  verdictCommand(
    program,
    'record',
    "Save a reply byte for byte with its receipt, and print the run's verdict.",
    'Without --file or --from-transcript the reply is read from standard input. ' +
      'With no reply, a finished run gets the receipt that it lacks.',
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
    .option('--report <file>', 'A Local CCRA report that the carrier gave apart from its reply')
    .option('--plan <file>', 'The same for the plan of a planning turn')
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
      let reply = file === '-' ? undefined : bytesIn(file);
      if (flags.reply && !reply && fromTranscript === undefined)
        reply = await pipedReply(() => !isBlocked && takesReply(path, options));
      const blocked = isBlocked && (flags.blocked || words.join(' ') || true);
      const [report, plan] = [flags.report, flags.plan].map((each) =>
        each === undefined ? undefined : bytesIn(each),
      );
      const result = record(path, { ...flags, ...options, reply, blocked, report, plan });
      printAnswer(flags, result, runText);
      exitWith(isBlocked ? result.verdict === 'blocked' : isAccepted(result.verdict));
    });
}
