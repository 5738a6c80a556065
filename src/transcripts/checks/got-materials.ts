// These checks ask whether the carrier was shown its artifact and its inputs.
import { listOf } from '../../common/text.js';
import type { TranscriptCheck } from '../../model/corroboration.js';
import { bodyAsUsed, isPinnedByHash } from '../../queries/artifact-version.js';
import { isCantFile } from '../../queries/file-names.js';
import { isUnchangedSince } from '../../workspace/change-times.js';
import type { Claims } from '../claims.js';
import type { Doubt, Identity, Sighting } from '../events.js';
import type { Witness } from '../witness.js';
import { doubtIf, failedUnless, passed, unverified } from './outcomes.js';

const PERCENT = 100;
const MAX_NAMED_INPUTS = 3;

/** The checks of a carrier are made once its transcript has been read and found to be its own. */
export interface Testimony {
  claims: Claims;
  witness: Witness;
  start: Identity & Sighting;
  /** The carrier last produced some of the reply after this many events. */
  answeredAt?: number;
}

/** Until the carrier has answered, it may yet read anything. */
export function generalDoubt({ witness, start, answeredAt }: Testimony): Doubt | undefined {
  const isUnfinished = witness.turns.isOpen && answeredAt === undefined;
  return witness.gap ?? doubtIf(isUnfinished, start, 'stops before the end of a turn');
}

function isArtifactAsLaunched({ claims: { run }, witness, start }: Testimony): boolean {
  if (!run.artifact || bodyAsUsed(run) === undefined) return false;
  if (isPinnedByHash(run) || isUnchangedSince(run.artifact.path, start.startedAt)) return true;
  // An edit that kept the version would not explain a carrier that saw none of it and never tried.
  return !witness.artifact.wasAskedFor && witness.artifact.passages.shareOf(0) === 0;
}

function nativeDoubt({ claims: { run }, witness, start }: Testimony): Doubt | undefined {
  // CLEO writes a prompt of its own from a definition.
  const isHidden = !witness.hasSystemPrompt || isCantFile(run.artifact?.path ?? '');
  const reason = 'does not hold the definition that a platform gives its native agent';
  return doubtIf(run.mode === 'native_agent_id' && isHidden, start, reason);
}

export function gotArtifact(testimony: Testimony): TranscriptCheck {
  const { witness, start, answeredAt = Infinity } = testimony;
  const { complete, passages, doubt } = witness.artifact;
  if (complete && complete.order <= answeredAt)
    return passed('It was shown the artifact.', complete);
  if (!passages.canFind(0)) return unverified("The artifact's text is not here to compare.");
  if (!isArtifactAsLaunched(testimony))
    return unverified(
      'It was not shown the artifact as that is now, which may have changed since.',
    );

  const share = Math.floor(passages.shareOf(0) * PERCENT);
  let reason =
    share > 0
      ? `The carrier was shown only ${share}% of the artifact.`
      : 'The carrier was never shown the artifact.';
  if (complete) reason = 'The carrier was shown the artifact only after it had answered.';
  return failedUnless(
    generalDoubt(testimony) ?? doubt ?? nativeDoubt(testimony),
    reason,
    complete ?? start,
  );
}

export function gotInputs(testimony: Testimony): TranscriptCheck | undefined {
  const { claims, witness, start } = testimony;
  const { complete, missing, passages, doubt } = witness.inputs;
  const { inputs } = claims;
  if (inputs.length === 0) return undefined;
  if (complete) return passed('It was shown text from each input.', complete);

  const names = missing.map(({ name }) => name);
  const more = names.length - MAX_NAMED_INPUTS;
  const listed = listOf(
    more > 0 ? [...names.slice(0, MAX_NAMED_INPUTS), `${more} more`] : names,
    'or',
  );
  if (missing.length < inputs.length) return unverified(`It was shown no text from ${listed}.`);
  const canTell = inputs.every(
    (input, index) => passages.canFind(index) && input.isAsAt(start.startedAt),
  );
  if (!canTell || passages.isSampled)
    return unverified(
      `It was shown no text from ${listed}, which may have changed since or may not be text.`,
    );
  return failedUnless(
    generalDoubt(testimony) ?? doubt,
    `The carrier was shown no text from ${listed}.`,
    start,
  );
}
