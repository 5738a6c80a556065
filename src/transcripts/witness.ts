import { basename } from '../common/paths.js';
import { splitLines, squash, weightOf } from '../common/text.js';
import { bodyAsUsed } from '../queries/artifact-version.js';
import { isPasteMode } from '../queries/run-kinds.js';
import { Delivery, type Material } from './checks/delivery.js';
import { Origins } from './checks/origins.js';
import type { Claims } from './claims.js';
import {
  type Doubt,
  type Identity,
  type Sighting,
  type TranscriptEvent,
  producedIn,
} from './events.js';
import { hasPassage } from './passages.js';
import { Preparations } from './preparations.js';
import { ThreadTexts } from './reply/thread-texts.js';
import { RunTurns } from './run-turns.js';

/** An earlier draft shares much with an artifact, so nearly all of it must have been shown. */
const MIN_SHOWN_SHARE = 0.9;
const MIN_TELLING_WEIGHT = 20;

/** Where a pasted artifact has changed or is not here, the prompt still holds it as it was. */
function artifactOf({ run }: Claims): Material {
  const pasted = isPasteMode(run.mode) ? run.prompt?.text : undefined;
  const text = bodyAsUsed(run) ?? pasted ?? run.artifact?.body ?? '';
  return { name: basename(run.artifact?.path ?? '/artifact'), text };
}

/** A title or a short line may be in a prompt or a path, so it shows no reading. */
function tellingPartOf({ name, text }: Material, artifact: Material): Material {
  const inArtifact = new Set(splitLines(artifact.text));
  const lines = splitLines(text.trim())
    .slice(1)
    .filter((line) => !line.startsWith('#') && !inArtifact.has(line))
    .filter((line) => weightOf(squash(line)) >= MIN_TELLING_WEIGHT);
  const telling = lines.join('\n');
  return { name, text: hasPassage(telling) ? telling : text };
}

/** A witness follows one thread, and notes what bears on one run. */
export class Witness {
  /** This is unset if the transcript does not hold the id that it is filed under. */
  identity?: Identity & Sighting;
  /** A line could not be read, so anything that seems absent may be there. */
  gap?: Doubt;
  hasSystemPrompt = false;
  readonly turns: RunTurns;
  readonly preparations = new Preparations();
  readonly artifact: Delivery;
  readonly inputs: Delivery;
  /** This follows the inputs from the run's own first turn, if other work came before it. */
  inputsInRun?: Delivery;
  readonly texts: ThreadTexts;
  readonly origins: Origins;
  private readonly followInputs: () => Delivery;

  constructor(
    readonly id: string,
    claims: Claims,
  ) {
    const { run, output, result, inputs } = claims;
    this.turns = new RunTurns(run, claims.glossary);
    const artifact = artifactOf(claims);
    this.artifact = new Delivery([artifact], (share) => share >= MIN_SHOWN_SHARE);
    const tellingParts = inputs.map((input) => tellingPartOf(input, artifact));
    this.followInputs = () => new Delivery(tellingParts, (share) => share > 0);
    this.inputs = this.followInputs();
    this.texts = new ThreadTexts(
      [output, result, run.report, run.plan].map((each) => each?.text ?? ''),
    );
    this.origins = new Origins(claims.turns, claims.materials);
  }

  observe(event: TranscriptEvent, at: Sighting): void {
    if (event.type === 'identity') this.identity ??= { ...event, ...at };
    else if (event.type === 'gap') this.gap ??= { ...at, reason: event.reason };
    else if (event.type === 'shown') {
      this.hasSystemPrompt ||= event.as === 'system';
      this.origins.note(event.text, event.as === 'result' ? 'result' : 'prompt', at);
    }
    for (const text of producedIn(event)) this.origins.note(text, 'produced', at);
    this.turns.observe(event);
    this.preparations.observe(event, at);
    this.artifact.observe(event, at);
    if (!this.inputsInRun && this.turns.followOtherWork) this.inputsInRun = this.followInputs();
    this.inputsInRun?.observe(event, at);
    this.inputs.observe(event, at);
    this.texts.observe(event, at);
  }
}
