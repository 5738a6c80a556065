// These functions turn the answers of the commands other than lint into text.
import { count, listOf } from '../common/text.js';
import { didYouMean } from '../messages/nearest.js';
import type {
  CheckedItem,
  Checklist,
  Diagnosis,
  GateAnswer,
  ItemStatus,
  Preflight,
} from '../model/answers.js';
import type { BriefFinding, RunResult } from '../model/report.js';
import { isAccepted } from '../queries/words.js';
import { padded, widthOf } from './excerpt.js';
import { factText } from './facts.js';
import { type Palette, VERDICT_WIDTH, verdictLabel } from './palette.js';
import { visible, visibleAtLineStart } from './safe-text.js';
import { corroborationNote, locationOf, runHeading, uncheckedRulesOf } from './wording.js';

const RECORDS_ALONE = 'rests on records alone';
const MAX_COLUMN_WIDTH = 48;
const STATUS_WIDTH = 'unchecked'.length;
const TRANSCRIPT_WIDTH = 'corroborated'.length;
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
  ];
  const unchecked = uncheckedRulesOf(run);
  if (findings.length === 0 && unchecked.length > 0)
    lines.push(palette.dim(`  unchecked here: ${unchecked.join(', ')}`));
  return textOf(lines);
}

/** Explains why the gate refuses a run, where the verdict alone does not. */
function refusalNote({ verdict, accepted }: GateAnswer['runs'][number]): string {
  if (accepted || (verdict !== 'synthesis' && verdict !== 'formal')) return '';
  if (verdict === 'synthesis')
    return (
      "  A synthesis is the operator's summary, not a participant's result. " +
      '--accept synthesis allows it, unless corroboration is required.\n'
    );
  return '  Its transcript does not corroborate it.\n';
}

function groundsOf(runs: RunResult[]): string {
  const corroborated = runs.filter(({ corroboration }) => corroboration === 'corroborated').length;
  const isOne = runs.length === 1;
  if (corroborated === runs.length) return `Transcripts corroborate ${isOne ? 'it' : 'them all'}.`;
  if (corroborated === 0) return `${isOne ? 'It rests' : 'They rest'} on records alone.`;
  return `Transcripts corroborate ${corroborated} of them; for the rest there are records alone.`;
}

function gateApproval({ runs }: GateAnswer): string {
  const subject = runs.length === 1 ? 'this run' : `all ${runs.length} runs`;
  return `Yes: ${subject} may be relied on. ${groundsOf(runs)}`;
}

function gateRefusal({ runs, missingParticipants }: GateAnswer): string {
  const objections: string[] = [];
  const refused = runs.filter(({ accepted }) => !accepted);
  if (refused.length > 0)
    objections.push(`${refused.length} of ${count(runs.length, 'run')} cannot be relied on`);
  if (missingParticipants.length > 0)
    objections.push(`there is no formal run of ${visible(listOf(missingParticipants, 'or'))}`);
  const present = runs.flatMap(({ accepted, participantId }) =>
    accepted && participantId ? [participantId] : [],
  );
  const hints = missingParticipants.map((id) => didYouMean(id, present)).join('');
  return `No: ${objections.join(', and ')}.${visible(hints)}`;
}

export function gateText(gate: GateAnswer, palette: Palette): string {
  const runs = gate.runs.map((run) => runText(run, palette) + refusalNote(run));
  const answer = gate.passed ? palette.green(gateApproval(gate)) : palette.red(gateRefusal(gate));
  return `${runs.join('')}\n${palette.bold(answer)}\n`;
}

/** Returns a column whose title and cells are padded to the widest of them, up to a limit. */
function columnOf(
  title: string,
  runs: RunResult[],
  valueOf: (run: RunResult) => string,
): { title: string; cellOf: (run: RunResult) => string } {
  const shown = (run: RunResult): string => visibleAtLineStart(valueOf(run));
  const widest = runs.reduce((most, run) => Math.max(most, widthOf(shown(run))), title.length);
  const width = Math.min(MAX_COLUMN_WIDTH, widest);
  return { title: padded(title, width), cellOf: (run) => padded(shown(run), width) };
}

export function statusText(runs: RunResult[], palette: Palette): string {
  if (runs.length === 0) return 'No run matches.\n';
  const columns = [
    columnOf('PARTICIPANT', runs, ({ participantId }) => participantId ?? '-'),
    columnOf('RUN', runs, ({ runId, path }) => runId ?? path),
    columnOf('MODE', runs, ({ mode }) => mode ?? '-'),
    {
      title: 'VERDICT'.padEnd(VERDICT_WIDTH),
      cellOf: (run: RunResult) => verdictLabel(palette, run.verdict),
    },
  ];
  if (runs.some(({ corroboration }) => corroboration))
    columns.push({
      title: 'TRANSCRIPT'.padEnd(TRANSCRIPT_WIDTH),
      cellOf: ({ corroboration = '' }) => corroboration.padEnd(TRANSCRIPT_WIDTH),
    });
  columns.push({ title: 'FIRST CAUSE', cellOf: ({ reasons }) => reasons[0] ?? '' });

  const header = columns.map(({ title }) => title).join('  ');
  const rows = runs.map((run) => columns.map(({ cellOf }) => cellOf(run)).join('  '));
  return textOf([palette.dim(header), ...rows.map((row) => row.trimEnd())]);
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
