// These functions turn the answers of the commands other than lint into text.
import type { CheckedItem, Checklist, Diagnosis, ItemStatus, Preflight } from '../model/answers.js';
import type { BriefFinding, RunResult } from '../model/report.js';
import { isAccepted } from '../queries/words.js';
import { factText } from './facts.js';
import { type Palette, verdictLabel } from './palette.js';
import { relianceLines } from './reliance.js';
import { visible } from './safe-text.js';
import { corroborationNote, locationOf, runHeading, uncheckedRulesOf } from './wording.js';

const RECORDS_ALONE = 'rests on records alone';
const STATUS_WIDTH = 'unchecked'.length;
/** What is shown under a checked item starts two columns to the right of the item's text. */
const ITEM_INDENT = `  ${' '.repeat(STATUS_WIDTH)}    `;

const STATUS_LABELS: Record<
  ItemStatus,
  [label: string, color: 'green' | 'red' | 'dim' | 'yellow']
> = {
  passed: ['passed', 'green'],
  failed: ['FAILED', 'red'],
  'not-applicable': ['n/a', 'dim'],
  unchecked: ['unchecked', 'yellow'],
};

const textOf = (lines: string[]): string => `${lines.join('\n')}\n`;

/** Where several findings in a row have the same next step, only the last one shows it. */
function findingLines(findings: BriefFinding[], palette: Palette, indent: string): string[] {
  const lines: string[] = [];
  for (const [index, finding] of findings.entries()) {
    const { ruleId, message, help } = finding;
    lines.push(`${indent}${palette.dim(ruleId)}: ${visible(message)}`);
    lines.push(`${indent}  at ${palette.cyan(visible(locationOf(finding)))}`);
    if (findings[index + 1]?.help !== help) lines.push(`${indent}  next: ${visible(help)}`);
  }
  return lines;
}

/** Shows one run with its verdict and the findings behind it. */
export function runText(run: RunResult, palette: Palette): string {
  const { causes: findings } = run;
  const lines = [
    runHeading(
      run,
      corroborationNote(run) ?? (isAccepted(run.verdict) ? RECORDS_ALONE : undefined),
      palette,
    ),
    ...findingLines(findings, palette, '  '),
    ...relianceLines(run).map((line) => `  ${visible(line)}`),
  ];
  const unchecked = uncheckedRulesOf(run);
  if (findings.length === 0 && unchecked.length > 0)
    lines.push(palette.dim(`  unchecked here: ${unchecked.join(', ')}`));
  return textOf(lines);
}

/** One finding can fail several items, so it is spelled out only under the first. */
function itemLines(items: CheckedItem[], palette: Palette, run = '.'): string[] {
  const explained = new Set<string>();
  const isFirstMention = (finding: BriefFinding): boolean => {
    const key = `${finding.ruleId} ${locationOf(finding)} ${finding.message}`;
    if (explained.has(key)) return false;
    explained.add(key);
    return true;
  };

  const lines: string[] = [];
  for (const [index, item] of items.entries()) {
    const { source, text, status, problems: findings, facts = [] } = item;
    if (source !== items[index - 1]?.source) {
      if (index > 0) lines.push('');
      lines.push(palette.bold(source));
    }
    const [label, color] = STATUS_LABELS[status];
    const [first] = findings;
    const fresh = findings.filter(isFirstMention);
    const repeated = first && fresh.length === 0 ? palette.dim(` (${first.ruleId}, as above)`) : '';
    lines.push(`  ${palette[color](label.padEnd(STATUS_WIDTH))}  ${visible(text)}${repeated}`);
    for (const fact of facts)
      lines.push(`${ITEM_INDENT}${fact.field}: ${factText(fact, run, palette)}`);
    for (const line of findingLines(fresh, palette, ITEM_INDENT)) lines.push(line);
  }
  return lines;
}

export const checklistText = ({ run, verdict, items }: Checklist, palette: Palette): string =>
  textOf([
    ...itemLines(items, palette, run),
    '',
    `${verdictLabel(palette, verdict)} ${visible(run)}`,
  ]);

export function preflightText({ run, status, items }: Preflight, palette: Palette): string {
  const words = status === 'not_ready' ? 'not ready' : status;
  const answer = status === 'ready' ? palette.green(words) : palette.red(words);
  return textOf([...itemLines(items, palette), '', `${palette.bold(answer)}: ${visible(run)}`]);
}

export function diagnosisText({ ok, items }: Diagnosis, palette: Palette): string {
  const answer = ok
    ? palette.green('The environment is ready.')
    : palette.red('The environment is not ready.');
  return textOf([...itemLines(items, palette), '', palette.bold(answer)]);
}
