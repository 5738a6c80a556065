import type { RuleInfo } from '../model/rule-info.js';

const LEVELS = { reject: 'error; rejects the run', error: 'error', warning: 'warning' };

/** A rule's page, in Markdown that also reads well in a terminal. */
export function rulePage({ id, level, summary, basis, why, remedy, examples }: RuleInfo): string {
  const exampleText = examples.map(
    ({ title, fires, changes }) =>
      `${fires ? 'Fires' : 'Passes'}: **${title}**\n\n${changes.map((change) => `- ${change}`).join('\n')}`,
  );
  const parts = [
    `# ${id}`,
    summary,
    `- Level: ${LEVELS[level]}\n- Basis: ${basis.join('; ')}`,
    '## Why',
    why,
    '## What to do',
    remedy,
    '## Examples',
    ...exampleText,
  ];
  return `${parts.join('\n\n')}\n`;
}

export const ruleList = (rules: RuleInfo[]): string =>
  rules
    .map(({ id, level, summary }) => `${id.padEnd(26)} ${level.padEnd(8)} ${summary}\n`)
    .join('');
