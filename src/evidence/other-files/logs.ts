// A log in a run may show what the participant read, which agent ran, and how the run ended.
import { basename } from '../../common/paths.js';
import {
  AGENT_LOADED,
  ARTIFACT,
  BOUNCE,
  CARRIER_FAILED,
  COMPLETION,
  INTERRUPTION,
  LAUNCH_TOOL,
  LOG_FILE,
  RESOLUTION,
  RETURN_TOLD,
  TOOL_ERROR,
} from '../../language/lexicon/index.js';
import { placeOf, textWithLabel } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import type { Glossary } from '../text/glossary.js';
import { type ReadRecord, addStatement } from '../text/passages.js';
import { findAsserted } from '../text/polarity.js';
import { type Sentence, isArtifactPath, sentenceOf } from '../text/sentences.js';
import { setReading } from '../values/field-values.js';
import { genericAgentIn } from '../values/named-values.js';
import { outcomeOfRead } from '../values/readability.js';
import { isOperators, lastFailure, linesOfLog } from './log-lines.js';
import { readHandlingOfOutput } from './output-logs.js';
import { readScript } from './script-logs.js';

const VERSION = /(?<![\w-])version\W{1,4}(\d+(?:\.\d+)+)/;
const MAX_KEYS_OF_CALL = 6;

export const isLog = (file: string): boolean => LOG_FILE.test(basename(file));

function readArtifactAccess(record: ReadRecord, lines: Sentence[]): void {
  let denial: Sentence | undefined;
  let success: Sentence | undefined;
  for (const [index, line] of lines.entries()) {
    // The operator can read a file that its participant cannot.
    if (!ARTIFACT.test(line.words) || isOperators(line)) continue;
    const next = lines[index + 1];
    // A command's outcome may be on the next line, unless that line is about another file.
    const outcome =
      outcomeOfRead(line.words) ??
      (next?.namesFile === false ? outcomeOfRead(next.words) : undefined);
    if (outcome === 'denial') denial ??= line;
    if (outcome === 'read' && line.artifacts.length > 0) success = line;
  }
  const shown = success ?? denial;
  if (!shown) return;
  // A log is not a record, but what it shows at first hand is better evidence than a record's word.
  const received = addStatement(
    record,
    'canonical_artifact_received',
    setReading(String(shown === success)),
    shown,
  );
  received.againstOnly = false;
}

/**
 * Notes the last agent that a platform ran, which is its generic one or a registered one that it
 * resolved.
 */
function readAgent(record: ReadRecord, lines: Sentence[]): void {
  const line = lines.findLast(
    ({ words, participants }) =>
      genericAgentIn(words) ?? (participants[0] && RESOLUTION.test(words)),
  );
  const generic = line && genericAgentIn(line.words);
  const name = generic ?? line?.participants[0];
  if (!line || !name) return;
  const basis = generic ? 'label' : 'mention';
  const agent = addStatement(record, 'native_agent_id', { ...setReading(name), basis }, line);
  agent.againstOnly = false;

  // Another agent may have the same name, and then only its version gives it away.
  const next = lines[lines.indexOf(line) + 1];
  const loaded = next && AGENT_LOADED.test(next.words) ? next : line;
  const version = VERSION.exec(loaded.text)?.[1];
  if (version && !generic)
    addStatement(
      record,
      'canonical_artifact_version',
      { ...setReading(version), basis: 'label' },
      loaded,
    );
}

function readEnding(record: ReadRecord, lines: Sentence[]): void {
  const wordsAt = (at: number): string => lines[at]?.words ?? '';
  const cameBack = (words: string): boolean =>
    COMPLETION.test(words) || findAsserted(RETURN_TOLD, words) !== undefined;
  const launchFailed = (at: number): boolean =>
    INTERRUPTION.test(wordsAt(at)) ||
    CARRIER_FAILED.test(wordsAt(at)) ||
    (TOOL_ERROR.test(wordsAt(at)) && LAUNCH_TOOL.test(wordsAt(at - 1) + wordsAt(at)));

  const bounce = lastFailure(lines, (at) => BOUNCE.test(wordsAt(at)), cameBack);
  if (bounce) addStatement(record, 'execution_status', setReading('failed'), bounce);

  // The log may be an earlier attempt's, so it speaks only of the carriers that it names.
  const failure = lastFailure(lines, launchFailed, cameBack);
  if (!failure) return;
  for (const id of new Set(lines.slice(0, lines.indexOf(failure) + 1).flatMap(({ ids }) => ids)))
    addStatement(
      record,
      'thread_id',
      { ...setReading(id), subject: 'earlier', attempt: 'failed' },
      failure,
    );
}

export function readLog(record: ReadRecord, text: string, glossary: Glossary): void {
  const lines = linesOfLog(record.file, text, glossary);
  readArtifactAccess(record, lines);
  readAgent(record, lines);
  readEnding(record, lines);
  readHandlingOfOutput(record, lines);
  readScript(record, lines);
}

/**
 * Notes in JSON may list the participant's tool calls, each an object with a file and an outcome.
 */
export function readToolCalls(record: ReadRecord, glossary: Glossary): void {
  const calls: Sentence[] = [];
  for (const { entry, parent, scope } of record.passages) {
    const isItem =
      parent !== undefined && parent.line > 1 && parent.children.length <= MAX_KEYS_OF_CALL;
    const isOthers = scope.subject === 'operator' || scope.subject === 'earlier';
    if (!isItem || isOthers || !isArtifactPath(plain(entry.value), glossary)) continue;
    const place = placeOf(record.file, entry);
    calls.push({
      ...sentenceOf(parent.children.map(textWithLabel).join(', '), place, glossary),
      place,
    });
  }
  readArtifactAccess(record, calls);
}
