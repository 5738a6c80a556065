// What a log that lies in a run shows: of the participant's reading, of the agent that ran, and of how it ended.
// In a log the last word stands, since a failed try is often followed by one that works.
import type { Concept } from '../../language/concept.js';
import {
  ARTIFACT,
  BOUNCE,
  CARRIER_FAILED,
  CHILD,
  COMPLETION,
  CRASH,
  DRY_RUN,
  FAILED_COMMAND,
  HARMLESS_SKIP,
  INTERRUPTION,
  LAUNCH_TOOL,
  LOG_FILE,
  NOT_DONE,
  OPERATOR_QUALIFIER,
  READ_SUCCEEDED,
  RESOLUTION,
  RETURN_TOLD,
  TOOL_ERROR,
  WHOLE_PROCEDURE,
} from '../../language/lexicon/index.js';
import { basename } from '../../model/paths.js';
import { placeAt } from '../../model/place.js';
import { splitLines } from '../../model/text.js';
import { placeOf, wordingOf } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import type { Glossary } from '../text/glossary.js';
import { type ReadRecord, state } from '../text/passages.js';
import { findAsserted } from '../text/polarity.js';
import { type Sentence, isArtifactPath, sentenceOf } from '../text/sentences.js';
import { set } from '../values/field-values.js';
import { genericAgentIn } from '../values/named-values.js';
import { outcomeOfRead } from '../values/readability.js';

const MAX_LINE_LENGTH = 600;
const COMMAND_LINE = /^(?:\$|PS\b[^>]*>) /;
const MAX_KEYS_OF_CALL = 6;

export const isLog = (file: string): boolean => LOG_FILE.test(basename(file));

function linesOfLog(file: string, text: string, glossary: Glossary): Sentence[] {
  return splitLines(text).map((line, index) => {
    const read = line.slice(0, MAX_LINE_LENGTH);
    return sentenceOf(read, placeAt(file, index + 1, 1, read.length), glossary);
  });
}

/** The operator can read a file that its participant cannot. */
const isOperators = ({ words }: Sentence): boolean => OPERATOR_QUALIFIER.test(words) && !CHILD.test(words);

function readReads(record: ReadRecord, lines: Sentence[]): void {
  let denial: Sentence | undefined;
  let success: Sentence | undefined;
  for (const [index, line] of lines.entries()) {
    if (!ARTIFACT.test(line.words) || isOperators(line)) continue;
    const next = lines[index + 1];
    // A command's outcome stands on the next line, unless that line is about another file.
    const outcome = outcomeOfRead(line.words) ?? (next?.namesFile === false ? outcomeOfRead(next.words) : undefined);
    if (outcome === 'denial') denial ??= line;
    if (outcome === 'read' && line.artifacts.length > 0) success = line;
  }
  const shown = success ?? denial;
  if (!shown) return;
  // The log is no record, but what it shows at first hand is better evidence than a record's word.
  state(record, 'canonical_artifact_received', set(String(shown === success)), shown).againstOnly = false;
}

/** The agent that a platform ran at last: its generic one, or the registered one that it resolved. */
function readAgent(record: ReadRecord, lines: Sentence[]): void {
  const line = lines.findLast(
    ({ words, participants }) => genericAgentIn(words) ?? (participants[0] && RESOLUTION.test(words)),
  );
  const generic = line && genericAgentIn(line.words);
  const name = generic ?? line?.participants[0];
  if (line && name)
    state(record, 'native_agent_id', { ...set(name), basis: generic ? 'label' : 'mention' }, line).againstOnly = false;
}

/** The last line that tells of a failure, unless a later one tells of a success. */
function lastFailure(
  lines: Sentence[],
  fails: (at: number) => boolean,
  succeeds: (words: string) => boolean,
): Sentence | undefined {
  for (let at = lines.length - 1; at >= 0; at--) {
    if (fails(at)) return lines[at];
    if (succeeds(lines[at]?.words ?? '')) return undefined;
  }
  return undefined;
}

function readEnding(record: ReadRecord, lines: Sentence[]): void {
  const wordsAt = (at: number): string => lines[at]?.words ?? '';
  const cameBack = (words: string): boolean => COMPLETION.test(words) || findAsserted(RETURN_TOLD, words) !== undefined;
  const launchFailed = (at: number): boolean =>
    INTERRUPTION.test(wordsAt(at)) ||
    CARRIER_FAILED.test(wordsAt(at)) ||
    (TOOL_ERROR.test(wordsAt(at)) && LAUNCH_TOOL.test(wordsAt(at - 1) + wordsAt(at)));

  const bounce = lastFailure(lines, (at) => BOUNCE.test(wordsAt(at)), cameBack);
  if (bounce) state(record, 'execution_status', set('failed'), bounce);

  // The log may be an earlier attempt's, so it speaks only of the carriers that it names.
  const failure = lastFailure(lines, launchFailed, cameBack);
  if (!failure) return;
  for (const id of new Set(lines.slice(0, lines.indexOf(failure) + 1).flatMap(({ ids }) => ids)))
    state(record, 'thread_id', { ...set(id), subject: 'earlier', attempt: 'failed' }, failure);
}

/** How a skill's script fell short, if it did. */
function readScript(record: ReadRecord, lines: Sentence[]): void {
  const last = (concept: Concept, mends: (words: string) => boolean): Sentence | undefined =>
    lastFailure(lines, (at) => concept.test(lines[at]?.words ?? ''), mends);
  const succeeded = (words: string): boolean => READ_SUCCEEDED.test(words) || COMPLETION.test(words);
  const validation = lines.findLast(({ words }) => WHOLE_PROCEDURE.test(words));
  const shortfalls = {
    crash: last(CRASH, succeeded),
    error: last(FAILED_COMMAND, succeeded),
    'not-run':
      validation && NOT_DONE.test(validation.words) && !HARMLESS_SKIP.test(validation.words) ? validation : undefined,
    'dry-run': last(DRY_RUN, (words) => COMMAND_LINE.test(words)),
  };
  for (const [value, line] of Object.entries(shortfalls)) if (line) state(record, 'script_failure', set(value), line);
}

export function readLog(record: ReadRecord, text: string, glossary: Glossary): void {
  const lines = linesOfLog(record.file, text, glossary);
  readReads(record, lines);
  readAgent(record, lines);
  readEnding(record, lines);
  readScript(record, lines);
}

/** Notes in JSON may list the participant's tool calls, each an object with a file and an outcome. */
export function readToolCalls(record: ReadRecord, glossary: Glossary): void {
  const calls: Sentence[] = [];
  for (const { entry, parent, scope } of record.passages) {
    const isItem = parent !== undefined && parent.line > 1 && parent.children.length <= MAX_KEYS_OF_CALL;
    const isOthers = scope.subject === 'operator' || scope.subject === 'earlier';
    if (!isItem || isOthers || !isArtifactPath(plain(entry.value), glossary)) continue;
    const place = placeOf(record.file, entry);
    calls.push({ ...sentenceOf(parent.children.map(wordingOf).join(', '), place, glossary), place });
  }
  readReads(record, calls);
}
