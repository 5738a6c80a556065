// These commands answer a question about runs or a project, and write nothing.
import type { Command } from '@commander-js/extra-typings';
import { checklist, doctor, gate, preflight, show, status } from '../../api/questions.js';
import { oneOf } from '../../messages/nearest.js';
import { VERDICTS } from '../../model/vocabulary.js';
import { isAccepted } from '../../queries/words.js';
import {
  checklistText,
  diagnosisText,
  gateText,
  preflightText,
  statusText,
} from '../../reporters/answers.js';
import { accountText } from '../../reporters/run-account.js';
import { printAnswer } from '../answer.js';
import { exitWith } from '../exit-codes.js';
import { eachItem, examples, optionsFrom, projectCommand, verdictCommand } from '../flags.js';

function addGate(program: Command): void {
  verdictCommand(
    program,
    'gate',
    'May I rely on these runs?',
    'Exits 0 only if every one is formal. No severity, ignore or baseline changes the answer.',
  )
    .argument('<runs...>')
    .option('--accept <verdict>', 'Accept synthesis too', eachItem, [])
    .option(
      '--require <ids>',
      'Also fail unless each of these participants has a formal run among them',
      eachItem,
      [],
    )
    .option('--require-corroboration', 'Accept only runs that their transcripts corroborate')
    .addHelpText(
      'after',
      examples(
        'ccpelint gate ccpe/invocations/critic/r1',
        'ccpelint gate "ccpe/invocations/*/round-2" --require critic,auditor',
      ),
    )
    .action((runs, flags) => {
      const accepted = flags.accept.map((verdict) =>
        oneOf('acceptable verdict', verdict, ['formal', 'synthesis']),
      );
      const answer = gate(runs, {
        ...optionsFrom(flags),
        acceptSynthesis: accepted.includes('synthesis'),
        require: flags.require,
        requireCorroboration: flags.requireCorroboration,
      });
      printAnswer(flags, answer, gateText);
      exitWith(answer.passed);
    });
}

function addStatus(program: Command): void {
  verdictCommand(
    program,
    'status',
    'One line for each run.',
    'It exits 0 whatever the verdicts are.',
  )
    .argument('[paths...]')
    .option('--verdict <verdicts>', `Only these: ${VERDICTS.join(', ')}`, eachItem, [])
    .option('--participant <ids>', "Only these participants' runs", eachItem, [])
    .option('--allow-empty', 'Do not fail when there are no runs')
    .addHelpText(
      'after',
      examples(
        'ccpelint status --verdict rejected,blocked',
        'ccpelint status --participant critic --format json',
      ),
    )
    .action((paths, flags) => {
      const answer = status({
        ...optionsFrom(flags),
        paths,
        verdicts: flags.verdict.map((verdict) => oneOf('verdict', verdict, VERDICTS)),
        participants: flags.participant,
        allowEmpty: flags.allowEmpty,
      });
      printAnswer(flags, answer, ({ runs }, palette) => statusText(runs, palette));
    });
}

function addShow(program: Command): void {
  verdictCommand(
    program,
    'show',
    'Why does this run have its verdict?',
    'Each fact that it rests on with its place, and what was not understood. ' +
      'It exits 0 whatever the verdict is.',
  )
    .argument('<run>')
    .addHelpText(
      'after',
      examples(
        'ccpelint show ccpe/invocations/critic/r1',
        'ccpelint show ccpe/invocations/critic/r1 --format json',
      ),
    )
    .action((path, flags) => printAnswer(flags, show(path, optionsFrom(flags)), accountText));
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
  addGate(program);
  addStatus(program);
  addShow(program);
  addChecklist(program);
  addPreflight(program);
  addDoctor(program);
}
