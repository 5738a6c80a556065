// These commands answer a question about runs or a project, and write nothing.
import type { Command } from '@commander-js/extra-typings';
import { checklist, doctor, preflight, show } from '../../api/questions.js';
import { isAccepted } from '../../queries/words.js';
import { checklistText, diagnosisText, preflightText } from '../../reporters/answers.js';
import { accountText } from '../../reporters/run-account.js';
import { printAnswer } from '../answer.js';
import { exitWith } from '../exit-codes.js';
import {
  SIGNERS_FLAG,
  eachItem,
  examples,
  optionsFrom,
  projectCommand,
  verdictCommand,
} from '../flags.js';

function addShow(program: Command): void {
  verdictCommand(
    program,
    'show',
    'Why does this run have its verdict?',
    'Its facts with their places, its digests, the runs above and below it, and what was not ' +
      'understood. ' +
      'It exits 0 whatever the verdict is.',
  )
    .argument('<run>')
    .addOption(SIGNERS_FLAG)
    .addHelpText(
      'after',
      examples(
        'ccpelint show ccpe/invocations/critic/r1',
        'ccpelint show ccpe/invocations/critic/r1 --format json',
      ),
    )
    .action((path, flags) => {
      printAnswer(
        flags,
        show(path, { ...optionsFrom(flags), signers: flags.signers }),
        accountText,
      );
    });
}

function addChecklist(program: Command): void {
  verdictCommand(
    program,
    'checklist',
    "The protocol's two validation checklists for one run.",
    'Exits 1 unless the run is formal or a synthesis.',
  )
    .argument('<run>')
    .addHelpText('after', examples('ccpelint checklist ccpe/invocations/critic/r1'))
    .action((path, flags) => {
      const answer = checklist(path, optionsFrom(flags));
      printAnswer(flags, answer, checklistText);
      exitWith(isAccepted(answer.verdict));
    });
}

function addPreflight(program: Command): void {
  projectCommand(
    program,
    'preflight',
    'Is this run ready to launch?',
    'What only a launch can supply is not held against it.',
  )
    .argument('<run>')
    .addHelpText('after', examples('ccpelint preflight ccpe/invocations/critic/r1'))
    .action((path, flags) => {
      const answer = preflight(path, optionsFrom(flags));
      printAnswer(flags, answer, preflightText);
      exitWith(answer.status === 'ready');
    });
}

function addDoctor(program: Command): void {
  projectCommand(program, 'doctor', 'Is this project set up for invocations?', 'It needs no runs.')
    .argument('[folder]')
    .option('--require <ids>', 'Participants that must be registered', eachItem, [])
    .addHelpText(
      'after',
      examples('ccpelint doctor', 'ccpelint doctor --ccpe-root ../ccpe-system --require critic'),
    )
    .action((path, flags) => {
      const answer = doctor({ ...optionsFrom(flags), path, require: flags.require });
      printAnswer(flags, answer, diagnosisText);
      exitWith(answer.ok);
    });
}

export function addQuestionCommands(program: Command): void {
  addShow(program);
  addChecklist(program);
  addPreflight(program);
  addDoctor(program);
}
