// Where no label says so, this file works out which participant ran, from which artifact and under
// which native name.
import { NATIVE_AGENT_CUE } from '../../language/lexicon/index.js';
import { CARRIER_ID_FIELDS } from '../../model/fields.js';
import type { Statement } from '../../model/statement.js';
import { PARTICIPANT_TYPES } from '../../model/vocabulary.js';
import { statementOf, statementsOf } from '../../queries/statements.js';
import { type Passage, addStatement } from '../text/passages.js';
import { setReading } from '../values/field-values.js';
import { genericAgentIn } from '../values/named-values.js';
import { wordsAssertedIn } from '../values/words.js';
import { type Inquiry, isAboutRun, mentionsIn, stateFirst } from './mentions.js';
import type { Pool } from './pool.js';

/** This matches whatever cannot be part of an agent's name or a path. */
const NOT_IN_NAME = /[^\w./\\-]+|\.(?!\w)/;

function mayNameArtifact(passage: Passage): boolean {
  const { field, scope } = passage;
  if (scope.againstOnly || scope.isHedged) return false;
  return (
    isAboutRun(passage) ||
    scope.within === 'files_read' ||
    field === 'current_task' ||
    field === 'input_files'
  );
}

/**
 * Returns the artifact that the records name, preferring the one that the registry binds to the
 * participant.
 */
function mentionedArtifact(
  { records, glossary }: Inquiry,
  participant: string,
): Statement | undefined {
  const named = mentionsIn(records, mayNameArtifact).flatMap((mention) =>
    mention.sentence.artifacts.map((path) => ({ ...mention, path })),
  );
  const chosen =
    named.find(({ path }) =>
      glossary.ownersOf(path.otherwise[0] ?? path.text).includes(participant),
    ) ??
    // Among the inputs, an artifact may be what is under review.
    named.find(({ passage }) => passage.field !== 'input_files');
  if (!chosen) return undefined;
  const { record, passage, path } = chosen;
  return addStatement(
    record,
    'canonical_artifact_path',
    { ...setReading(path.text), paths: [path] },
    path,
    passage.scope,
  );
}

/**
 * Returns a registered participant that the records name. Where they name several, `likely` says
 * which is the run's.
 */
function mentionedParticipant({ mentions }: Inquiry, likely: string[]): Statement | undefined {
  const named = new Set(mentions.flatMap(({ sentence }) => sentence.participants));
  const only = named.size === 1 && likely.length <= 1 ? [...named][0] : undefined;
  const id = likely.find((each) => named.has(each)) ?? only;
  return stateFirst('participant_id', mentions, ({ sentence }) =>
    sentence.participants.find((each) => each === id),
  );
}

/**
 * The name of the folder above the run is never evidence by itself. It only tells which of the
 * participants that the records name is meant.
 */
export function settleParticipant(inquiry: Inquiry, folderAbove: string): void {
  const { pool, glossary } = inquiry;
  const stated = statementOf(pool, 'participant_id');
  if (!pool.has('canonical_artifact_path'))
    pool.add(mentionedArtifact(inquiry, stated?.value ?? folderAbove));
  if (stated) return;
  const artifact = statementOf(pool, 'canonical_artifact_path');
  const [owner, otherOwner] = artifact
    ? glossary.ownersOf(artifact.paths?.[0]?.otherwise[0] ?? artifact.value)
    : [];
  pool.add(mentionedParticipant(inquiry, owner ? [folderAbove, owner] : [folderAbove]));
  if (owner && !otherOwner) pool.imply('participant_id', owner, artifact);
}

/** A synthesis names the participants that it draws on, so only a label can name its own. */
export function dropGuessesAboutSynthesis(pool: Pool): void {
  for (const field of [
    'participant_id',
    'canonical_artifact_path',
    ...CARRIER_ID_FIELDS,
  ] as const) {
    const labelled = statementsOf(pool, field).filter(({ basis }) => basis === 'label');
    pool.statements.set(field, labelled);
  }
}

export function mentionedParticipantType({ mentions }: Inquiry): Statement | undefined {
  const types = PARTICIPANT_TYPES.filter((type) => type.startsWith('ccpe_'));
  return stateFirst(
    'participant_type',
    mentions,
    ({ sentence }) => wordsAssertedIn(types, sentence.words)[0],
  );
}

/**
 * Returns the native agent that a sentence names. A platform's generic agent is looked for first,
 * and then the expected one.
 */
export function mentionedNativeAgent(
  { mentions }: Inquiry,
  expected: string,
): Statement | undefined {
  const prose = mentions.filter(
    ({ passage }) => passage.label?.firmness !== 'exact' && passage.entry.level === 0,
  );
  const generic = stateFirst('native_agent_id', prose, ({ sentence }) =>
    genericAgentIn(sentence.words),
  );
  // It counts against the run, so it weighs as much as a label.
  if (generic) return Object.assign(generic, { basis: 'label' });
  return stateFirst('native_agent_id', prose, ({ sentence: { text, words } }) =>
    text.split(NOT_IN_NAME).includes(expected) && NATIVE_AGENT_CUE.test(words)
      ? expected
      : undefined,
  );
}
