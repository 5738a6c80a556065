import { quote, squash } from '../../common/text.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import type { Run } from '../../model/run.js';
import { FILE_NAMES, WITHDRAWN } from '../../model/vocabulary.js';
import { statementWith } from '../../queries/statements.js';

/** Notepad adds `.txt`, and browsers add ` (1)`, to a name that was typed correctly. */
function nearMissNote({ otherNames }: Run): string {
  const name = otherNames.find(
    (each) => squash(each).startsWith('returnedoutput') && !each.includes(WITHDRAWN),
  );
  return name ? ` ${quote(name)} is there, but is not read under that name.` : '';
}

/**
 * Reports a run that has a packet or a prompt but no result. The finding points at the claim that
 * the participant returned, if there is one, and otherwise at `place`.
 */
export function noResult(run: Run, file: 'packet' | 'prompt', place: Place): FindingDraft {
  const claim = statementWith(run, 'execution_status', 'returned');
  const opening = claim ? 'This says that the participant returned, but the' : 'The';
  return {
    place: claim?.place ?? place,
    isAbsence: true,
    message:
      `${opening} run has a ${file} and no ${FILE_NAMES.output}. ` +
      `A ${file} is not execution.${nearMissNote(run)}`,
  };
}
