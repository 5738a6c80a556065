import { foldCase } from '../../common/paths.js';
import { canBeGarbled, damageOf, isCut } from '../damage.js';
import type { Doubt, Shown, Sighting, TranscriptEvent } from '../events.js';
import { Passages } from '../passages.js';

const MAX_NOTICE_LENGTH = 2000;

export interface Material {
  name: string;
  text: string;
}

/** This follows whether some files' texts were shown to a thread. */
export class Delivery {
  readonly passages: Passages;
  /** Enough of every text had been shown here. */
  complete?: Sighting;
  /** Something that cannot be read here may have shown what is missing. */
  doubt?: Doubt;
  /** A call named one of the files. */
  wasAskedFor = false;
  private readonly names: string[];
  private readonly canBeGarbled: boolean;
  /** This call named one of the files, and no result has come since. */
  private unanswered?: Sighting;
  private isNamedByLastCalls = false;

  constructor(
    private readonly materials: readonly Material[],
    private readonly isEnough: (share: number) => boolean,
  ) {
    this.passages = new Passages(materials.map(({ text }) => text));
    this.names = materials.map(({ name }) => foldCase(name));
    this.canBeGarbled = materials.some(({ text }) => canBeGarbled(text));
  }

  /** Returns the materials of which too little was shown. */
  get missing(): Material[] {
    return this.materials.filter((_, index) => !this.isEnough(this.passages.shareOf(index)));
  }

  observe(event: TranscriptEvent, at: Sighting): void {
    if (this.complete) return;
    if (event.type === 'call') this.readCall(event.text, at);
    else if (event.type === 'turn-end') this.endTurn();
    else if (event.type === 'shown' || event.type === 'other') {
      const hasGained = this.passages.search(event.text).size > 0;
      if (hasGained && this.missing.length === 0) this.complete = at;
      else if (event.type === 'shown') this.readDamage(event, hasGained, at);
      // Claude Code tells of a cut in a line after the result.
      else if (
        this.isNamedByLastCalls &&
        event.text.length < MAX_NOTICE_LENGTH &&
        isCut(event.text)
      )
        this.doubt ??= { ...at, reason: 'has a result that was cut short' };
    }
  }

  private readCall(call: string, at: Sighting): void {
    const text = foldCase(call);
    const namesFile = this.names.some((name) => text.includes(name));
    // Calls made together are answered together.
    this.isNamedByLastCalls = namesFile || this.unanswered !== undefined;
    this.wasAskedFor ||= namesFile;
    if (namesFile) this.unanswered = at;
  }

  private endTurn(): void {
    if (this.unanswered)
      this.doubt ??= { ...this.unanswered, reason: 'lacks the result of a read' };
  }

  private readDamage(shown: Shown, hasGained: boolean, at: Sighting): void {
    const { as } = shown;
    if (as === 'result') this.unanswered = undefined;
    if (this.doubt) return;
    const mayHoldIt = hasGained || (as === 'result' && this.isNamedByLastCalls);
    const reason = damageOf(shown, {
      hiding: mayHoldIt || as === 'prompt',
      cutting: mayHoldIt,
      garbling: this.canBeGarbled,
    });
    if (reason) this.doubt = { ...at, reason };
  }
}
