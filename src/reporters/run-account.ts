// This file turns the answer of `show` into text.
import type { RunAccount, UncountedLine } from '../model/answers.js';
import { runText } from './answers.js';
import { factText, placeInRun } from './facts.js';
import type { Palette } from './palette.js';
import { visible } from './safe-text.js';

const REASONS: Record<UncountedLine['reason'], (field: string | null) => string> = {
  unclear: (field) => `could not be read as ${field}`,
  unasserted: (field) => `gives ${field} only as a requirement or an instruction`,
  another: (field) => `gives ${field} of an earlier attempt or of something else`,
  quoted: (field) => `gives ${field} inside the reply, where it can only count against the run`,
  'unknown-label': () => 'has a label that stands for no field',
};

function section(title: string, lines: string[], palette: Palette): string {
  return lines.length === 0
    ? ''
    : `\n${palette.bold(title)}\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

function uncountedText(line: UncountedLine, run: string, palette: Palette): string {
  const reason = REASONS[line.reason](line.field);
  return `${palette.cyan(placeInRun(line, run))}  "${visible(line.text)}" ${palette.dim(reason)}`;
}

function transcriptLines({ transcriptChecks }: RunAccount, palette: Palette): string[] {
  // Where no transcript was found, the run's heading has said why.
  const checks = Object.entries(transcriptChecks ?? {}).filter(
    ([name]) => transcriptChecks?.found.result === 'passed' || name === 'notOperator',
  );
  const width = Math.max(0, ...checks.map(([name]) => name.length));
  return checks.map(([name, { result, reason, file, line }]) => {
    const where = file === undefined ? '' : palette.dim(visible(` (${file}:${line})`));
    return `${name.padEnd(width)}  ${result}: ${visible(reason)}${where}`;
  });
}

export function accountText(account: RunAccount, palette: Palette): string {
  const { path, facts, inputs, notUnderstood } = account;
  const width = Math.max(0, ...facts.map(({ field }) => field.length));
  const factLines = facts.map(
    (fact) => `${fact.field.padEnd(width)}  ${factText(fact, path, palette)}`,
  );
  const uncounted = notUnderstood.map((line) => uncountedText(line, path, palette));
  const hasUnknownLabel = notUnderstood.some(({ reason }) => reason === 'unknown-label');
  if (hasUnknownLabel)
    uncounted.push(
      palette.dim(
        '"fields" in .ccpelintrc.json tells ccpelint what a label of your own stands for.',
      ),
    );
  return [
    runText(account, palette),
    section('What the records show', factLines, palette),
    section('What the transcripts show', transcriptLines(account, palette), palette),
    section('Runs that it takes', inputs.map(visible), palette),
    section('Not understood, or not counted', uncounted, palette),
  ].join('');
}
