// Two native agents may have one name, and then only the version shows which of them ran.
import { AGENT_DEFINITION } from '../../language/lexicon/index.js';
import type { Statement } from '../../model/statement.js';
import { placeOf } from '../../parser/entry.js';
import { statementIn, statementsOf } from '../../queries/statements.js';
import { wordsOfLabel } from '../text/labels.js';
import { type Passage, type ReadRecord, addStatement } from '../text/passages.js';
import { setReading } from '../values/field-values.js';
import type { Inquiry } from './mentions.js';

const FIELD = 'canonical_artifact_version';
/** This matches a version that is not part of a path or a longer name. */
const VERSION = /(?<![\w./\\-])v?(\d+(?:\.\d+)+)(?![\w./\\-])/;

function versionIn(
  record: ReadRecord,
  holdsIt: (passage: Passage) => boolean,
): Statement | undefined {
  for (const { entry } of record.passages.filter(holdsIt)) {
    const version = VERSION.exec(entry.value)?.[1];
    const source = { text: entry.value, place: placeOf(record.file, entry) };
    if (version)
      return addStatement(record, FIELD, { ...setReading(version), basis: 'label' }, source);
  }
  return undefined;
}

const isOfLoadedAgent = ({ entry, scope }: Passage): boolean =>
  entry.label === 'version' &&
  scope.subject === 'run' &&
  AGENT_DEFINITION.test(wordsOfLabel(scope.labelAbove ?? ''));

const namesAgent = ({ field, isOwn }: Passage): boolean =>
  isOwn && (field === 'participant_id' || field === 'canonical_artifact_path');

/**
 * Adds the version that the platform loaded and the one that the packet asked for, so that any
 * conflict between them is found.
 */
export function settleNativeVersion({ pool, records }: Inquiry): void {
  for (const notes of records.filter(({ kind }) => kind === 'notes'))
    pool.add(versionIn(notes, isOfLoadedAgent));
  const packet = records.find(({ kind }) => kind === 'packet');
  const isGivenElsewhere = statementsOf(pool, FIELD).some(({ origin }) => origin !== 'packet');
  if (packet && isGivenElsewhere && !statementIn(packet, FIELD))
    pool.add(versionIn(packet, namesAgent));
}
