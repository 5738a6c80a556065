// The operator of a run is the thread that prepared it, by `ccpelint new` or by writing its packet.
import { foldCase } from '../common/paths.js';
import { type Call, type Sighting, type TranscriptEvent, producedIn } from './events.js';

export interface RunName {
  path: string;
}

const NEW_COMMAND = /ccpelint\S{0,40}\s+new\s[^]{0,2000}?--task/;
const OTHER_COMMAND = /ccpelint\S{0,40}\s+(?:record|gate)\s.{1,500}/g;
const NEXT_STEP = /\bNext: .{0,200}ccpelint record .{1,500}/;
const PREPARED_FILE = /(?:agent-invocation-packet|prompt-to-send)\.md/i;
/** Matches the run's own folder and its participant's, where a path spells both out. */
const RUN_OF_FILE =
  /(?<=^|[/\s"'])([^/$%\n]+\/[^/$%\n]+)\/(?:agent-invocation-packet|prompt-to-send)\.md/;
const IN_EVERY_PACKET = /participant|参与者/i;
const SLASHES = /[/\\]+/g;
const CONTINUES_NAME = /^[\w.-]*\w/;
const ENDS_IN_NAME = /[\p{L}\d_.-]/u;
/** In JSON the line end after a path is `\n`, which has become `/n` here. */
const ENDS_PATH = /^(?:\/?["']?,?\r?(?:\n|$)|\/n(?:next|"))/;
const MAX_KEPT_LENGTH = 20_000;
const MAX_PACKETS_SEEN = 1000;
/** A run is known in a path by its own folder and its participant's. */
const FOLDERS_NAMING_RUN = 2;

const withForwardSlashes = (text: string): string => foldCase(text).replace(SLASHES, '/');

/** A piece of a string keeps the whole in memory, so a copy is kept. */
const copyOfStart = (text: string): string => structuredClone(text.slice(0, MAX_KEPT_LENGTH));

/** Returns what follows each mention of a run's folder. */
function afterMentions(text: string, { path }: RunName): string[] {
  const tail = path.split('/').slice(-FOLDERS_NAMING_RUN).join('/');
  const pieces = withForwardSlashes(text).split(foldCase(tail));
  return pieces.slice(1).filter((_, index) => !ENDS_IN_NAME.test(pieces[index]?.at(-1) ?? ''));
}

export const namesRun = (text: string, run: RunName): boolean =>
  afterMentions(text, run).some((after) => !CONTINUES_NAME.test(after));

const commandsIn = (text: string): string[] => (text.match(OTHER_COMMAND) ?? []).map(copyOfStart);

export const pointsToPromptOf = (text: string, run: RunName): boolean =>
  PREPARED_FILE.test(text) && namesRun(text, run);

interface Preparation {
  at: Sighting;
  isOf: (run: RunName) => boolean;
}

/** `new` prints the run's folder on a line of its own, and again in the next command to run. */
function outputTest(printed: string): Preparation['isOf'] {
  return (run) =>
    afterMentions(printed, run).some((after) => ENDS_PATH.test(after)) ||
    namesRun(NEXT_STEP.exec(printed)?.[0] ?? '', run);
}

export class Preparations {
  private readonly all: Preparation[] = [];
  private readonly commands: string[] = [];
  /** A packet that the thread has seen was there before, so writing it anew prepares nothing. */
  private readonly packetsSeen: string[] = [];
  private lastCalls: { text: string; at: Sighting }[] = [];
  private hasResult = false;

  /** Returns where the thread prepared a run, if it did. */
  of(run: RunName): Sighting | undefined {
    return this.all.find(({ isOf }) => isOf(run))?.at;
  }

  /** Tells whether the thread recorded or gated a run, as an operator does. */
  hasHandled(run: RunName): boolean {
    return this.commands.some((command) => namesRun(command, run));
  }

  observe(event: TranscriptEvent, at: Sighting): void {
    if (event.type === 'call') this.readCall(event, at);
    else if (event.type === 'shown' && event.as === 'result') this.readResult(event.text);
  }

  private readCall(call: Call, at: Sighting): void {
    const { text, targets } = call;
    if (this.hasResult) this.lastCalls = [];
    this.hasResult = false;
    this.commands.push(...commandsIn(text));
    const written = targets.filter((target) => PREPARED_FILE.test(target));
    for (const target of written) this.addWrite(copyOfStart(target), call, at);
    if (written.length === 0 && (NEW_COMMAND.test(text) || PREPARED_FILE.test(text)))
      this.lastCalls.push({ text: copyOfStart(text), at });
  }

  private addWrite(target: string, call: Call, at: Sighting): void {
    const seenBefore = this.packetsSeen.length;
    const isSpelledOut = RUN_OF_FILE.test(withForwardSlashes(target));
    const naming = isSpelledOut ? target : copyOfStart(producedIn(call).join('\n'));
    this.all.push({ at, isOf: this.writeTest(naming, seenBefore) });
  }

  private writeTest(naming: string, seenBefore: number): Preparation['isOf'] {
    return (run) =>
      namesRun(naming, run) &&
      !this.packetsSeen.slice(0, seenBefore).some((call) => namesRun(call, run));
  }

  private readResult(text: string): void {
    this.hasResult = true;
    for (const { text: call, at } of this.lastCalls) {
      if (NEW_COMMAND.test(call)) this.all.push({ at, isOf: outputTest(copyOfStart(text)) });
      else if (this.packetsSeen.length < MAX_PACKETS_SEEN && IN_EVERY_PACKET.test(text))
        this.packetsSeen.push(call);
    }
  }
}
