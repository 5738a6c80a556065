// This check needs no carrier, so it also catches an invented id and a chat that never took place.
import type { TranscriptCheck } from '../../model/corroboration.js';
import type { Claims } from '../claims.js';
import { hasGarbledLine, isCut } from '../damage.js';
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

const NOT_ASCII = /[^\0-\x7f]/;

/** This follows how a reply first appears to the operator. */
class OperatorWitness {
  /** The operator may have been shown the reply here, in a form that cannot be read. */
  doubt?: Doubt;
  readonly origins: Origins;
  private hasWrittenIt = false;
  private readonly canBeGarbled: boolean;

  constructor(
    claims: Claims,
    /** Nothing before this can have held a real reply. */
    private preparedAt: Sighting | undefined,
  ) {
    this.origins = new Origins(claims.turns, claims.materials);
    this.canBeGarbled = NOT_ASCII.test(claims.result.text);
  }

  get isDone(): boolean {
    return this.origins.isSettled || this.hasWrittenIt;
  }

  observe(event: TranscriptEvent, at: Sighting): void {
    if (at.order >= (this.preparedAt?.order ?? 0)) this.preparedAt = undefined;
    const gains = producedIn(event).filter((text) => this.origins.note(text, 'produced', at));
    if (gains.length > 0) this.hasWrittenIt = this.origins.turnFrom('produced') !== undefined;
    if (event.type === 'gap') this.noteDoubt(at, event.reason);
    if (event.type !== 'shown' && event.type !== 'other') return;
    const holdsSome = this.origins.note(event.text, 'result', at);
    if (event.type === 'shown' && !this.preparedAt && !this.doubt)
      this.readDamage(event, holdsSome, at);
  }

  private readDamage({ as, text, hasHiddenPart }: Shown, holdsSome: boolean, at: Sighting): void {
    if (as === 'system') return;
    if (hasHiddenPart) this.noteDoubt(at, `has a ${as} that is encrypted or is not text`);
    else if (holdsSome && isCut(text)) this.noteDoubt(at, `has a ${as} that was cut short`);
    else if (this.canBeGarbled && hasGarbledLine(text))
      this.noteDoubt(at, `has a ${as} that an encoding has garbled`);
  }

  private noteDoubt(at: Sighting, reason: string): void {
    if (!this.preparedAt) this.doubt ??= { ...at, reason: `of the operator ${reason}` };
  }
}

function checkOf(library: Library, claims: Claims, id: string): TranscriptCheck | undefined {
  const { start, produced, preparations } = library.summaryOf(id);
  const ownWords = new Origins(claims.turns, claims.materials);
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
