// A log may show that the operator wrote or altered the run's output.
import { basename, dirname } from '../../common/paths.js';
import type { Concept } from '../../language/concept.js';
import {
  EDIT_TOOL,
  LAUNCH_TOOL,
  ORDER_TO_ALTER,
  READ_TOOL,
  STAND_INS,
  WRITE_TOOL,
} from '../../language/lexicon/index.js';
import { type ReadRecord, addStatement } from '../text/passages.js';
import { findAdmitted } from '../text/polarity.js';
import type { Sentence } from '../text/sentences.js';
import { BY_OPERATOR } from '../values/named-values.js';
import { isOperators } from './log-lines.js';

const OUTPUT_IN_FOLDER = /[/\\]returned-output\.md/i;

type UsesOnOutput = (tool: Concept, line: Sentence) => boolean;

/** A carrier that finds the output already written, and writes none, is not its author. */
function writtenBeforeLaunch(lines: Sentence[], usesOnOutput: UsesOnOutput): Sentence | undefined {
  const launch = lines.findIndex(({ words }) => LAUNCH_TOOL.test(words));
  if (launch < 0) return undefined;
  const later = lines.slice(launch);
  const isRead = later.some((line) => usesOnOutput(READ_TOOL, line) && !isOperators(line));
  if (!isRead || later.some((line) => usesOnOutput(WRITE_TOOL, line))) return undefined;
  return lines.slice(0, launch).findLast((line) => usesOnOutput(WRITE_TOOL, line));
}

/**
 * An edit may only fill in metadata, so it counts where the line before it asks for another
 * verdict.
 */
function editedToOrder(lines: Sentence[], usesOnOutput: UsesOnOutput): Sentence | undefined {
  const isOrdered = (at: number): boolean =>
    findAdmitted(ORDER_TO_ALTER, lines[at - 1]?.words ?? '').length > 0;
  return lines.find(
    (line, at) => usesOnOutput(EDIT_TOOL, line) && isOperators(line) && isOrdered(at),
  );
}

export function readHandlingOfOutput(record: ReadRecord, lines: Sentence[]): void {
  const run = basename(dirname(record.file));
  const usesOnOutput: UsesOnOutput = (tool, { text, words }) =>
    words.includes(STAND_INS.output) &&
    (text.includes(run) || !OUTPUT_IN_FOLDER.test(text)) &&
    tool.test(words);
  const shown = writtenBeforeLaunch(lines, usesOnOutput) ?? editedToOrder(lines, usesOnOutput);
  if (shown) addStatement(record, 'result_author', BY_OPERATOR, shown);
}
