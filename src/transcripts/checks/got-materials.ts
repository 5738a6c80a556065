// These checks ask whether the carrier was shown its artifact and its inputs.
import { listOf } from '../../common/text.js';
import type { TranscriptCheck } from '../../model/corroboration.js';
import { bodyAsUsed, isPinnedByHash } from '../../queries/artifact-version.js';
import { isCantFile } from '../../queries/file-names.js';
import { isUnchangedSince } from '../../workspace/change-times.js';
import type { Input } from '../claims.js';
import type { Doubt } from '../events.js';
import type { Material } from './delivery.js';
import { doubtIf, failedUnless, passed, unverified } from './outcomes.js';
import type { Testimony } from './testimony.js';

const PERCENT = 100;
const MAX_NAMED_INPUTS = 3;
/** A script may sum up data or strip markup, so neither need be shown as it is. */
const DATA_OR_MARKUP =
  /\.(?:[ct]sv|jsonl?|ndjson|xml|log|x?html?|mht(?:ml)?|svg|rtf|tex|ipynb|eml)$/i;

/** Until the carrier has answered, it may yet read anything. */
function generalDoubt({ witness, start, answeredAt }: Testimony): Doubt | undefined {
  const isUnfinished = witness.turns.isOpen && answeredAt === undefined;
  return witness.gap ?? doubtIf(isUnfinished, start, 'does not show the end of its last turn');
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
    return passed('The carrier was shown the artifact.', complete);
  if (!passages.canFind(0)) return unverified("The artifact's text is not here to compare.");
  if (!isArtifactAsLaunched(testimony))
    return unverified(
      'The carrier was not shown the artifact as it is now, and it may have changed.',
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

function listed(inputs: Material[]): string {
  const names = inputs.slice(0, MAX_NAMED_INPUTS).map(({ name }) => name);
  const more = inputs.length - names.length;
  return listOf(more > 0 ? [...names, `${more} more`] : names, 'or');
}

/** Returns why it proves nothing that a carrier was shown no text of any input, if it does not. */
function whyUnprovable({ claims: { inputs }, witness, start }: Testimony): string | undefined {
  const { passages, wasAskedFor } = witness.inputs;
  if (!inputs.every(({ isText }) => isText)) return 'is not here as text';
  if (!inputs.every((input) => input.isAsAt(start.startedAt)))
    return 'may have changed since the launch';
  if (passages.isSampled) return 'is too large to look for in full';
  return wasAskedFor && inputs.some(({ name }) => DATA_OR_MARKUP.test(name))
    ? 'may have been read by a script'
    : undefined;
}

/** A thread that serves a second run may have seen only an earlier draft of an input. */
function seenOnlyEarlier({ claims: { inputs }, witness }: Testimony): Input[] {
  const unread = new Set(witness.inputsInRun?.missing.map(({ name }) => name));
  return inputs.filter(
    ({ name }, index) => unread.has(name) && witness.inputs.passages.shareOf(index) < 1,
  );
}

export function gotInputs(testimony: Testimony): TranscriptCheck | undefined {
  const {
    claims: { inputs },
    witness,
    start,
  } = testimony;
  const { complete, missing, doubt } = witness.inputs;
  if (inputs.length === 0) return undefined;
  const stale = complete ? seenOnlyEarlier(testimony) : [];
  if (stale.length > 0)
    return unverified(
      `The carrier saw only part of ${listed(stale)}, or an earlier draft, before this run.`,
    );
  if (complete) return passed('The carrier was shown text from each input.', complete);
  const reason = `The transcript shows no text from ${listed(missing)}`;
  if (missing.length < inputs.length) return unverified(`${reason}.`);
  const excuse = whyUnprovable(testimony);
  if (excuse) return unverified(`${reason}, which ${excuse}.`);
  return failedUnless(
    generalDoubt(testimony) ?? doubt,
    `The carrier was shown no text from ${listed(missing)}.`,
    start,
  );
}
