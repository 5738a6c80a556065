// The text form of what the commands other than lint answer.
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
import { padded, widthOf } from './excerpt.js';
import { factText } from './facts.js';
import { type Palette, verdictLabel } from './palette.js';
import { visible, visibleAtLineStart } from './safe-text.js';
import { corroborationNote, locationOf } from './wording.js';

const lines = (all: (string | false | undefined)[]): string =>
  `${all.filter((line) => typeof line === 'string').join('\n')}\n`;

const causeLines = (causes: BriefFinding[], palette: Palette, indent: string): string[] =>
  causes.flatMap((cause, index) => [
    `${indent}${palette.dim(cause.ruleId)}: ${visible(cause.message)}`,
    `${indent}  at ${palette.cyan(visible(locationOf(cause)))}`,
    ...(causes[index + 1]?.help === cause.help ? [] : [`${indent}  next: ${visible(cause.help)}`]),
  ]);

/** One run with its verdict and causes. */
export function runText(run: RunResult, palette: Palette): string {
  const note = corroborationNote(run);
  const unchecked =
    run.causes.length === 0
      ? run.unchecked.filter((ruleId) => ruleId !== 'transcript-contradicts')
      : [];
  return lines([
    `${verdictLabel(palette, run.verdict)} ${visible(run.path)}${note ? palette.dim(`  (${note})`) : ''}`,
    ...causeLines(run.causes, palette, '  '),
    unchecked.length > 0 && palette.dim(`  unchecked here: ${unchecked.join(', ')}`),
  ]);
}

export function gateText(
  { passed, runs, missingParticipants }: GateAnswer,
  palette: Palette,
): string {
  const refused = runs.filter(({ accepted }) => !accepted);
  const reasonFor = ({ verdict, accepted, corroboration }: GateAnswer['runs'][number]): string =>
    accepted || (verdict !== 'synthesis' && verdict !== 'formal')
      ? ''
      : verdict === 'synthesis' && corroboration === undefined
        ? "  A synthesis is the operator's summary, not a participant's result. --accept synthesis allows it.\n"
        : '  Its transcript does not corroborate it.\n';
  const objections = [
    refused.length > 0 && `${refused.length} of ${count(runs.length, 'run')} cannot be relied on`,
    missingParticipants.length > 0 &&
      `there is no formal run of ${visible(listOf(missingParticipants, 'or'))}`,
  ];
  const present = runs.flatMap(({ accepted, participantId }) => (accepted && participantId) || []);
  const hints = visible(missingParticipants.map((id) => didYouMean(id, present)).join(''));
  const answer = passed
    ? palette.green(
        `Yes: ${runs.length === 1 ? 'this run' : `all ${runs.length} runs`} may be relied on.`,
      )
    : palette.red(`No: ${objections.filter(Boolean).join(', and ')}.${hints}`);
  return `${runs.map((run) => runText(run, palette) + reasonFor(run)).join('')}\n${palette.bold(answer)}\n`;
}

export function statusText(runs: RunResult[], palette: Palette): string {
  if (runs.length === 0) return 'No run matches.\n';
  const rows = runs.map(({ participantId, runId, path, mode }) =>
    [participantId ?? '-', runId ?? path, mode ?? '-'].map(visibleAtLineStart),
  );
  const header = ['PARTICIPANT', 'RUN', 'MODE'];
  const widths = header.map((title, column) =>
    Math.min(
      48,
      rows.reduce((widest, row) => Math.max(widest, widthOf(row[column]!)), title.length),
    ),
  );
  const aligned = (cells: string[]): string =>
    cells.map((cell, column) => padded(cell, widths[column]!)).join('  ');
  const hasTranscripts = runs.some(({ corroboration }) => corroboration);
  const transcript = (text = ''): string => (hasTranscripts ? `${text.padEnd(12)}  ` : '');
  return lines([
    palette.dim(`${aligned(header)}  VERDICT     ${transcript('TRANSCRIPT')}FIRST CAUSE`),
    ...runs.map((run, index) =>
      `${aligned(rows[index]!)}  ${verdictLabel(palette, run.verdict)}  ${transcript(run.corroboration)}${run.reasons[0] ?? ''}`.trimEnd(),
    ),
  ]);
}

const STATUS_LABELS: Record<
  ItemStatus,
  [label: string, color: 'green' | 'red' | 'dim' | 'yellow']
> = {
  passed: ['passed', 'green'],
  failed: ['FAILED', 'red'],
  'not-applicable': ['n/a', 'dim'],
  unchecked: ['unchecked', 'yellow'],
};

function itemLines(items: CheckedItem[], palette: Palette, run = '.'): string[] {
  const explained = new Set<string>();
  return items.flatMap(({ source, text, status, problems, facts = [] }, index) => {
    const [label, color] = STATUS_LABELS[status];
    // One fault can fail several items, and is spelled out under the first.
    const keyOf = (problem: BriefFinding): string =>
      `${problem.ruleId} ${locationOf(problem)} ${problem.message}`;
    const fresh = problems.filter(
      (problem) => !explained.has(keyOf(problem)) && explained.add(keyOf(problem)),
    );
    const repeated =
      fresh.length === 0 && problems[0] ? palette.dim(` (${problems[0].ruleId}, as above)`) : '';
    const heading =
      items[index - 1]?.source === source ? [] : [...(index > 0 ? [''] : []), palette.bold(source)];
    return [
      ...heading,
      `  ${palette[color](label.padEnd(9))}  ${text}${repeated}`,
      ...facts.map((fact) => `${' '.repeat(15)}${fact.field}: ${factText(fact, run, palette)}`),
      ...causeLines(fresh, palette, ' '.repeat(15)),
    ];
  });
}

export const checklistText = ({ run, verdict, items }: Checklist, palette: Palette): string =>
  lines([
    ...itemLines(items, palette, run),
    '',
    `${verdictLabel(palette, verdict)} ${visible(run)}`,
  ]);

export function preflightText({ run, status, items }: Preflight, palette: Palette): string {
  const answer =
    status === 'ready'
      ? palette.green('ready')
      : palette.red(status === 'not_ready' ? 'not ready' : status);
  return lines([...itemLines(items, palette), '', `${palette.bold(answer)}: ${visible(run)}`]);
}

export const diagnosisText = ({ ok, items }: Diagnosis, palette: Palette): string =>
  lines([
    ...itemLines(items, palette),
    '',
    palette.bold(
      ok
        ? palette.green('The environment is ready.')
        : palette.red('The environment is not ready.'),
    ),
  ]);
