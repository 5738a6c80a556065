import type { RuleInfo } from '../model/rule-info.js';

const LEVELS = { reject: 'error; rejects the run', error: 'error', warning: 'warning' };
const ID_WIDTH = 26;
const LEVEL_WIDTH = 8;

function exampleText({ title, fires, changes }: RuleInfo['examples'][number]): string {
  const list = changes.map((change) => `- ${change}`).join('\n');
  return `${fires ? 'Fires' : 'Passes'}: **${title}**\n\n${list}`;
}

/** Returns a rule's page, in Markdown that also reads well in a terminal. */
export function rulePage({ id, level, summary, basis, why, remedy, examples }: RuleInfo): string {
  const parts = [
    `# ${id}`,
    summary,
    `- Level: ${LEVELS[level]}\n- Basis: ${basis.join('; ')}`,
    '## Why',
    why,
    '## What to do',
    remedy,
    '## Examples',
    ...examples.map(exampleText),
  ];
  return `${parts.join('\n\n')}\n`;
}

const ruleLine = ({ id, level, summary }: RuleInfo): string =>
  `${id.padEnd(ID_WIDTH)} ${level.padEnd(LEVEL_WIDTH)} ${summary}\n`;

export const ruleList = (rules: RuleInfo[]): string => rules.map(ruleLine).join('');
