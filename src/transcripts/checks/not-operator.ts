// This check needs no carrier, so it also catches an invented id and a chat that never took place.
import { foldCase } from '../../common/paths.js';
import type { TranscriptCheck } from '../../model/corroboration.js';
import type { Claims, Input } from '../claims.js';
import { canBeGarbled, damageOf } from '../damage.js';
import {
  type Doubt,
  type Shown,
  type Sighting,
  type TranscriptEvent,
  producedIn,
} from '../events.js';
import type { Library } from '../library.js';
import { Origins } from './origins.js';
import { failedUnless, passed } from './outcomes.js';

/** This follows how a reply first appears to the operator. */
class OperatorWitness {
  /** The operator may have been shown the reply here, in a form that cannot be read. */
  doubt?: Doubt;
  readonly origins: Origins;
  private hasWrittenIt = false;
  private readonly changedInputs: Input[];
  private readonly canBeGarbled: boolean;

  constructor(
    claims: Claims,
    /** Nothing before this can have held a real reply. */
    private preparedAt: Sighting | undefined,
  ) {
    this.origins = new Origins(claims.turns, claims.unchangedMaterials);
    this.changedInputs = claims.inputs.filter(({ hasChanged }) => hasChanged);
    this.canBeGarbled = canBeGarbled(claims.result.text);
  }

  get isDone(): boolean {
    return this.origins.isSettled || this.hasWrittenIt;
  }

  observe(event: TranscriptEvent, at: Sighting): void {
    if (at.order >= (this.preparedAt?.order ?? 0)) this.preparedAt = undefined;
    const origin = this.mayBeInput(event) ? 'material' : 'produced';
    const gains = producedIn(event).filter((text) => this.origins.note(text, origin, at));
    if (gains.length > 0) this.hasWrittenIt = this.origins.turnFrom('produced') !== undefined;
    if (event.type === 'gap') this.noteDoubt(at, event.reason);
    if (event.type !== 'shown' && event.type !== 'other') return;
    const holdsSome = this.origins.note(event.text, 'result', at);
    if (event.type === 'shown' && !this.preparedAt && !this.doubt)
      this.readDamage(event, holdsSome, at);
  }

  /** An input that has changed cannot show what it held, but the operator's writing of it can. */
  private mayBeInput(event: TranscriptEvent): boolean {
    if (this.changedInputs.length === 0) return false;
    if (this.preparedAt) return true;
    const call = event.type === 'call' ? foldCase(event.text) : '';
    return this.changedInputs.some(({ name }) => call.includes(foldCase(name)));
  }

  private readDamage(shown: Shown, holdsSome: boolean, at: Sighting): void {
    const matters = { hiding: true, cutting: holdsSome, garbling: this.canBeGarbled };
    const reason = shown.as === 'system' ? undefined : damageOf(shown, matters);
    if (reason) this.noteDoubt(at, reason);
  }

  private noteDoubt(at: Sighting, reason: string): void {
    if (!this.preparedAt) this.doubt ??= { ...at, reason: `of the operator ${reason}` };
  }
}

function checkOf(library: Library, claims: Claims, id: string): TranscriptCheck | undefined {
  const { start, produced, preparations } = library.summaryOf(id);
  const ownWords = new Origins(claims.turns, claims.unchangedMaterials);
  if (!start || !ownWords.isLongEnough) return undefined;
  const pass = passed('The operator did not write the reply before it was shown it.', start);
  // An operator that never wrote the reply out at all need not be read a second time.
  for (const text of produced ?? []) ownWords.note(text, 'produced');
  if (produced && !ownWords.turnFrom('produced')) return pass;

  const witness = new OperatorWitness(claims, preparations.of(claims.run));
  library.read(id, witness);
  const first = witness.origins.turnFrom('produced');
  if (!first) return pass;
  return failedUnless(
    witness.doubt,
    'The operator wrote the reply itself, before anything had shown it that text.',
    first.at ?? start,
  );
}

/** Returns nothing where no operator's transcript is here, or the reply is too short to tell. */
export function notOperator(
  library: Library,
  claims: Claims,
  operators: readonly string[],
): TranscriptCheck | undefined {
  const checks = operators.flatMap((id) => checkOf(library, claims, id) ?? []);
  const withResult = (wanted: TranscriptCheck['result']): TranscriptCheck | undefined =>
    checks.find(({ result }) => result === wanted);
  return withResult('failed') ?? withResult('unverified') ?? checks[0];
}
