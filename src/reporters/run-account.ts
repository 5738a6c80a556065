// This file turns the answer of `show` into text.
import { count } from '../common/text.js';
import { WHAT_HAPPENED } from '../messages/stale-reasons.js';
import type { RunAccount, UncountedLine } from '../model/answers.js';
import type { InputState } from '../model/freshness.js';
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

const INPUT_STATES: Record<InputState, string> = {
  ...WHAT_HAPPENED,
  same: 'unchanged',
  unknown: 'cannot be compared here',
};
const SHOWN_DIGITS = 12;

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

const digestText = (digest: string, palette: Palette): string =>
  palette.dim(`sha256:${digest.slice(0, SHOWN_DIGITS)}`);

function inputLines({ inputVersions }: RunAccount, palette: Palette): string[] {
  return inputVersions.map(({ path, sha256, rewrittenTo, state }) => {
    if (sha256 === null) return `${visible(path)}  ${palette.dim('has no digest')}`;
    const rewriting = rewrittenTo ? `, rewritten to ${digestText(rewrittenTo, palette)}` : '';
    return `${visible(path)}  ${digestText(sha256, palette)}${rewriting}  ${INPUT_STATES[state]}`;
  });
}

function receiptLines({ receipt }: RunAccount, palette: Palette): string[] {
  if (!receipt) return [];
  const { recordedAt, late, turns, digests } = receipt;
  const how = late ? ', from the files as they were then' : '';
  const width = Math.max(...digests.map(({ role }) => role.length));
  return [
    `${count(turns, 'turn')}, recorded ${recordedAt}${how}`,
    ...digests.map(
      ({ role, name, sha256 }) =>
        `${role.padEnd(width)}  ${visible(name)}  ${digestText(sha256, palette)}`,
    ),
  ];
}

export function accountText(account: RunAccount, palette: Palette): string {
  const { path, facts, restsOn, restedOnBy, notUnderstood } = account;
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
    section(`Its inputs (${account.freshness})`, inputLines(account, palette), palette),
    section('Its receipt', receiptLines(account, palette), palette),
    section('Runs that it rests on', restsOn.map(visible), palette),
    section('Runs that rest on it', restedOnBy.map(visible), palette),
    section('Not understood, or not counted', uncounted, palette),
  ].join('');
}
