// These commands say whether a stage is done, and take the owner's decision on its runs.
import { type Command, Option } from '@commander-js/extra-typings';
import { approve } from '../../api/authoring.js';
import { gate, status } from '../../api/gate.js';
import { oneOf } from '../../messages/nearest.js';
import { ACCEPTABLE } from '../../model/config.js';
import { VERDICTS } from '../../model/vocabulary.js';
import { runText } from '../../reporters/answers.js';
import { gateText } from '../../reporters/gate.js';
import { statusText } from '../../reporters/status.js';
import { printAnswer } from '../answer.js';
import { exitWith } from '../exit-codes.js';
import { SIGNERS_FLAG, eachItem, examples, optionsFrom, verdictCommand } from '../flags.js';

const WORKFLOW_FLAG = new Option('--workflow <name>', "Only this workflow's runs");

function addGate(program: Command): void {
  verdictCommand(
    program,
    'gate',
    'May I rely on these runs, and is this stage done?',
    'Exits 0 only if every run is formal, is not stale, rests on accepted runs alone and was not ' +
      'refused by the owner. No severity, ignore or baseline changes the answer.',
  )
    .argument('[runs...]')
    .addOption(WORKFLOW_FLAG)
    .option('--stage <name>', "Only this stage's runs, with what the config demands of it")
    .option('--accept <kinds>', `Let these pass too: ${ACCEPTABLE.join(', ')}`, eachItem, [])
    .option(
      '--require <ids>',
      'Also fail unless each of these participants has a formal run, on the same inputs',
      eachItem,
      [],
    )
    .option('--require-corroboration', 'Accept only runs that their transcripts corroborate')
    .option('--require-approval', 'Accept only runs that the owner has approved')
    .addOption(SIGNERS_FLAG)
    .addHelpText(
      'after',
      examples(
        'ccpelint gate ccpe/invocations/critic/r1',
        'ccpelint gate --stage first-read --require critic,auditor',
        'ccpelint gate --stage step-0 --require-approval --signers owner.pub',
      ),
    )
    .action((runs, flags) => {
      const accepted = flags.accept.map((kind) =>
        oneOf('value for --accept', kind, ['formal', ...ACCEPTABLE]),
      );
      const answer = gate(runs, {
        ...flags,
        ...optionsFrom(flags),
        acceptSynthesis: accepted.includes('synthesis'),
        acceptStale: accepted.includes('stale'),
      });
      printAnswer(flags, answer, gateText);
      exitWith(answer.passed);
    });
}

function addStatus(program: Command): void {
  verdictCommand(
    program,
    'status',
    'Each run by workflow and stage, and what is left to do.',
    'It exits 0 whatever the verdicts are.',
  )
    .argument('[paths...]')
    .addOption(WORKFLOW_FLAG)
    .option('--stage <name>', "Only this stage's runs")
    .option('--verdict <verdicts>', `Only these: ${VERDICTS.join(', ')}`, eachItem, [])
    .option('--participant <ids>', "Only these participants' runs", eachItem, [])
    .option('--allow-empty', 'Do not fail when there are no runs')
    .addOption(SIGNERS_FLAG)
    .addHelpText(
      'after',
      examples(
        'ccpelint status --workflow review',
        'ccpelint status --verdict rejected,blocked',
        'ccpelint status --participant critic --format json',
      ),
    )
    .action((paths, flags) => {
      const answer = status({
        ...flags,
        ...optionsFrom(flags),
        paths,
        verdicts: flags.verdict.map((verdict) => oneOf('verdict', verdict, VERDICTS)),
        participants: flags.participant,
      });
      printAnswer(flags, answer, statusText);
    });
}

function addApprove(program: Command): void {
  verdictCommand(
    program,
    'approve',
    "Record the owner's decision on a run's result.",
    'An agent can run this too, so sign with a key that only you can use.',
  )
    .argument('<run>')
    .option('--reject', 'Refuse the result instead')
    .option('--note <text>', 'Why, or what is to be changed')
    .option('--key <file>', 'Sign the decision with this SSH key')
    .addHelpText(
      'after',
      examples(
        'ccpelint approve ccpe/invocations/critic/r1 --key ~/.ssh/ccpe-owner',
        'ccpelint approve ccpe/invocations/critic/r1 --reject --note "It missed section 3."',
      ),
    )
    .action((path, flags) => {
      printAnswer(flags, approve(path, { ...flags, ...optionsFrom(flags) }), runText);
    });
}

export function addStageCommands(program: Command): void {
  addGate(program);
  addStatus(program);
  addApprove(program);
}
