// What a log that lies in a run shows of the participant's reading and of the agent that ran. In a log the last word
// stands, since a failed try is often followed by one that works.
import {
  ARTIFACT,
  BOUNCE,
  RETURN_TOLD,
  CHILD,
  GENERIC_AGENT,
  LOG_FILE,
  OPERATOR_QUALIFIER,
} from '../language/lexicon/index.js';
import { basename } from '../model/paths.js';
import { type ReadRecord, state } from './passages.js';
import { findAsserted } from './polarity.js';
import { type Sentence, sentenceOf } from './sentences.js';
import type { Glossary } from './glossary.js';
import { placeAt } from '../model/place.js';
import { splitLines } from '../model/text.js';
import { set } from './values/field-values.js';
import { outcomeOfRead } from './values/readability.js';

const MAX_LINE_LENGTH = 600;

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

function readGenericAgent(record: ReadRecord, lines: Sentence[]): void {
  const last = lines.findLast(({ words }) => findAsserted(GENERIC_AGENT, words));
  if (!last) return;
  const isFollowedByAnother = lines
    .slice(lines.indexOf(last) + 1)
    .some(({ participants }) => participants.length > 0 && last.ids.length === 0);
  const name = GENERIC_AGENT.find(last.words)?.text.toLowerCase().replace(/[\s_]/g, '-');
  if (name && !isFollowedByAnother) state(record, 'native_agent_id', { ...set(name), basis: 'label' }, last);
}

function readBounce(record: ReadRecord, lines: Sentence[]): void {
  const last = lines.findLast(({ words }) => BOUNCE.test(words) || findAsserted(RETURN_TOLD, words));
  if (last && BOUNCE.test(last.words)) state(record, 'execution_status', set('failed'), last);
}

export function readLog(record: ReadRecord, text: string, glossary: Glossary): void {
  const lines = linesOfLog(record.file, text, glossary);
  readReads(record, lines);
  readGenericAgent(record, lines);
  readBounce(record, lines);
}
