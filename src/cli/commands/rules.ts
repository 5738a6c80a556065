import type { Command } from '@commander-js/extra-typings';
import { explain, rules } from '../../api/rules.js';
import { ruleList, rulePage } from '../../reporters/rule-pages.js';
import { printAnswer } from '../answer.js';
import { answerCommand, examples } from '../flags.js';

export function addRuleCommands(program: Command): void {
  answerCommand(program, 'explain', 'What a rule checks, why, and what to do about it.')
    .argument('<rule>')
    .addHelpText('after', examples('ccpelint explain packet-only'))
    .action((ruleId, flags) => printAnswer(flags, explain(ruleId), rulePage));

  answerCommand(program, 'rules', 'List the rules.')
    .addHelpText('after', examples('ccpelint rules --format json'))
    .action((flags) => {
      printAnswer(flags, { version: 1, rules: rules() }, (answer) => ruleList(answer.rules));
    });
}
