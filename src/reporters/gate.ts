// This file turns the answer of `gate` into text.
import { count, listOf } from '../common/text.js';
import { gateObstaclesOf } from '../messages/gate-obstacles.js';
import { didYouMean } from '../messages/nearest.js';
import type { GateAnswer, GatedRun } from '../model/gate.js';
import { runText } from './answers.js';
import type { Palette } from './palette.js';
import { relianceLines } from './reliance.js';
import { visible } from './safe-text.js';
import { runHeading } from './wording.js';

function gatedRunText(run: GatedRun, palette: Palette): string {
  if (run.passedOver) {
    const lines = relianceLines(run).map((line) => `  ${visible(line)}\n`);
    return `${runHeading(run, 'passed over', palette)}\n${lines.join('')}`;
  }
  let text = runText(run, palette);
  for (const { kind, message, help } of run.objections) {
    if (kind !== 'verdict') text += `  ${visible(message)}\n    next: ${visible(help)}\n`;
  }
  return text;
}

function onTranscripts(runs: GatedRun[]): string {
  const corroborated = runs.filter(({ corroboration }) => corroboration === 'corroborated').length;
  const isOne = runs.length === 1;
  if (corroborated === runs.length) return `Transcripts corroborate ${isOne ? 'it' : 'them all'}.`;
  if (corroborated === 0) return `${isOne ? 'It rests' : 'They rest'} on records alone.`;
  return `Transcripts corroborate ${corroborated} of them; for the rest there are records alone.`;
}

function onFreshness(runs: GatedRun[]): string {
  const amountOf = (wanted: string): number =>
    runs.filter(({ freshness }) => freshness === wanted).length;
  const [stale, unknown] = [amountOf('stale'), amountOf('unknown')];
  if (stale + unknown === 0) return runs.length === 1 ? 'It is current.' : 'All are current.';
  const sentences: string[] = [];
  if (stale > 0) sentences.push(`${count(stale, 'stale run')} passed, as you allowed.`);
  if (unknown > 0)
    sentences.push(`The freshness of ${count(unknown, 'run')} is unknown, for want of digests.`);
  return sentences.join(' ');
}

/** A yes says what it rests on. */
function groundsOf(all: GatedRun[]): string[] {
  const runs = all.filter(({ accepted }) => accepted);
  const grounds = [onTranscripts(runs), onFreshness(runs)];
  const late = runs.filter(({ lateDigests }) => lateDigests).length;
  if (late > 0) grounds.push(`The inputs of ${count(late, 'run')} were digested after the launch.`);
  const outdated = runs.flatMap((run) => (run.newerArtifact ? (run.participantId ?? []) : []));
  if (outdated.length > 0)
    grounds.push(`There is a newer artifact for ${listOf([...new Set(outdated)])}.`);
  const passedOver = all.length - runs.length;
  if (passedOver > 0) grounds.push(`Passed over: ${count(passedOver, 'superseded run')}.`);
  return grounds;
}

function yesText({ runs }: GateAnswer): string {
  const accepted = runs.filter((run) => run.accepted).length;
  const subject = accepted === 1 ? 'this run' : `all ${accepted} runs`;
  return `Yes: ${subject} may be relied on. ${groundsOf(runs).join(' ')}`;
}

function noText(gate: GateAnswer): string {
  const present = gate.runs.flatMap(({ accepted, participantId }) =>
    accepted && participantId ? [participantId] : [],
  );
  const unknown = gate.missingParticipants.filter((id) => !present.includes(id));
  const hints = unknown.map((id) => didYouMean(id, present)).join('');
  return `No: ${gateObstaclesOf(gate).join(', and ')}.${hints}`;
}

export function gateText(gate: GateAnswer, palette: Palette): string {
  const runs = gate.runs.map((run) => gatedRunText(run, palette)).join('');
  const answer = gate.passed
    ? palette.green(visible(yesText(gate)))
    : palette.red(visible(noText(gate)));
  return `${runs && `${runs}\n`}${palette.bold(answer)}\n`;
}
