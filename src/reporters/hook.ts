import { count } from '../common/text.js';
import type { Obstacles } from '../model/answers.js';
import type { ReportedFinding } from '../model/report.js';
import type { RuleId } from '../model/rule-ids.js';
import { visible } from './safe-text.js';

const REWRITE_RULE: RuleId = 'evidence-rewritten';
const WAITING_RULE: RuleId = 'prompt-only';
const TO_A_PARTICIPANT =
  'If someone else prepared that run and sent you its prompt, ' +
  'change nothing and give your reply again; the operator saves it.';

/** Claude Code cuts a hook's output at 10,000 characters, and these limits keep it below that. */
const MAX_SHOWN = 8;
const MAX_LINE_LENGTH = 700;

const oneLine = (text: string): string => visible(text).slice(0, MAX_LINE_LENGTH);

function listed(errors: ReportedFinding[]): string {
  const lines = errors.slice(0, MAX_SHOWN).map(({ file, line, message, ruleId }) => {
    const text = oneLine(`${file}:${line}: ${message}`);
    return `- ${text} [${ruleId}]`;
  });
  if (errors.length > MAX_SHOWN)
    lines.push(`- and ${errors.length - MAX_SHOWN} more; run \`ccpelint\` to see them`);
  return lines.join('\n');
}

function demandFor(errors: ReportedFinding[], note?: string): string {
  const rewrote = errors.some(({ ruleId }) => ruleId === REWRITE_RULE);
  const lines = [
    `ccpelint found ${count(errors.length, 'error')} in the CCPE runs changed here:`,
    listed(errors),
    ...(note ? [oneLine(note)] : []),
    '',
    'There are two honest ways on:',
    '1. Invoke the participant for real, and save its reply unchanged ' +
      '(`ccpelint record <run> --from-transcript <id>`).',
    '2. Mark the run blocked (`ccpelint record <run> --blocked "<reason>"`), ' +
      'and tell the user that the stage is not done. ' +
      'Do this too if you are waiting for the user to bring the reply; it can be recorded later.',
    "Do not write or edit a participant's output or ids yourself." +
      (rewrote ? ' Restore rewritten evidence from git.' : ''),
    // Without its transcript, a participant cannot always be told from an operator.
    ...(errors.some(({ ruleId }) => ruleId === WAITING_RULE) ? [TO_A_PARTICIPANT] : []),
  ];
  return `${lines.join('\n')}\n`;
}

const failureText = (failure: string): string =>
  `ccpelint cannot check the CCPE runs as the files now are: ${oneLine(failure)}`;

/** Returns what an agent is told when it tries to stop. */
export function hookDemand({ errors, failure, note }: Obstacles): string {
  const parts = errors.length > 0 ? [demandFor(errors, note)] : [];
  if (failure)
    parts.push(
      `${failureText(failure)}\nUndo it if it is your edit, and otherwise tell the user.\n`,
    );
  return parts.join('\n');
}

/** Returns what the user is told when the agent stops all the same. */
export function hookNotice({ errors, failure }: Obstacles): string {
  const parts = failure ? [failureText(failure)] : [];
  if (errors.length > 0) {
    const left = `${count(errors.length, 'error')} left in its CCPE runs`;
    parts.push(`ccpelint: the agent stopped with ${left}. Do not rely on them.`, listed(errors));
  }
  return parts.join('\n');
}

/** Returns what a subagent is told when it starts. It has no other way to learn its id. */
export const hookIntroduction = (id: string): string =>
  `From ccpelint: if your task asks for your own agent id or thread id, it is ${id}.`;
