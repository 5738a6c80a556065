import { quote } from '../../common/text.js';
import type { Field } from '../../model/fields.js';
import type { FindingDraft } from '../../model/finding.js';
import type { RunRecord } from '../../model/record.js';
import type { Run } from '../../model/run.js';
import type { Nearest } from '../../model/statement.js';

function noteOnNearest({ reason, text }: Nearest, noun: string): string {
  switch (reason) {
    case 'blank':
      return text
        ? `The nearest line has only the placeholder ${quote(text)}.`
        : 'The nearest line leaves it blank.';
    case 'unclear':
      return `The nearest line has ${quote(text)}, which could not be read as ${noun}.`;
    case 'unasserted':
      return `The nearest line has ${quote(text)}, but as a requirement or an instruction.`;
    case 'another':
      return `The nearest line has ${quote(text)}, but of something other than this run.`;
    case 'comment':
      return `The nearest line has ${quote(text)}, but a comment gives no fact.`;
    case 'quoted':
      return `The nearest line has ${quote(text)}, but inside the participant's own content.`;
  }
}

export interface Absence {
  field: Field;
  /** This sentence says what was not found. */
  message: string;
  /** This completes "could not be read as …", as in "a status". */
  noun: string;
  /**
   * The fact was looked for in these records, or else in all. The finding points at the first of
   * them if no line comes near to giving the fact.
   */
  records?: RunRecord[];
}

/** Reports a fact that was not found, at the line that came nearest to giving it. */
export function absence(
  run: Run,
  { field, message, noun, records = run.records }: Absence,
): FindingDraft {
  const nearest = run.nearest(field, records);
  return {
    place: nearest?.place ?? records[0]?.start ?? run.anchor,
    message: nearest ? `${message} ${noteOnNearest(nearest, noun)}` : message,
    isAbsence: true,
  };
}
