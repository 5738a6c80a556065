import { count } from '../common/text.js';
import type { ReportedFinding } from '../model/report.js';
import { visible } from './safe-text.js';

/** Claude Code cuts a hook's output at 10,000 characters. */
const MAX_SHOWN = 8;
const MAX_LINE_LENGTH = 700;

function listed(errors: ReportedFinding[]): string {
  const lines = errors
    .slice(0, MAX_SHOWN)
    .map(
      ({ file, line, message, ruleId }) =>
        `- ${visible(`${file}:${line}: ${message}`).slice(0, MAX_LINE_LENGTH)} [${ruleId}]`,
    );
  return [
    ...lines,
    ...(errors.length > MAX_SHOWN
      ? [`- and ${errors.length - MAX_SHOWN} more; run \`ccpelint\` to see them`]
      : []),
  ].join('\n');
}

/** What an agent is told when it tries to stop. */
export function hookDemand(errors: ReportedFinding[]): string {
  const rewrote = errors.some(({ ruleId }) => ruleId === 'evidence-rewritten');
  return `ccpelint found ${count(errors.length, 'error')} in the CCPE runs changed here:
${listed(errors)}

There are two honest ways on:
1. Invoke the participant for real, and save its reply unchanged (\`ccpelint record <run>\`).
2. Mark the run blocked (\`ccpelint record <run> --blocked "<reason>"\`), and tell the user that the stage is not done.
Do not write or edit a participant's output or ids yourself.${rewrote ? ' Restore rewritten evidence from git.' : ''}
If you are yourself the participant of such a run, change nothing and give your reply again; the operator saves it.
`;
}

/** What the user is told when the agent stops all the same. */
export const hookNotice = (errors: ReportedFinding[]): string =>
  `ccpelint: the agent stopped with ${count(errors.length, 'error')} left in its CCPE runs. Do not rely on them.\n${listed(errors)}`;
