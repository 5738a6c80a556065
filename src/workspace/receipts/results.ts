// This file lists the results that lie in a run's own folder.
import { basename, child, dirname } from '../../common/paths.js';
import { MARKDOWN_FILE } from '../../common/patterns.js';
import {
  linesOfDocument,
  linesOfOutput,
  linesOfSkillRecord,
} from '../../evidence/history/result-lines.js';
import type { ResultLines } from '../../model/history.js';
import type { Subject } from '../../model/receipt.js';
import type { OutputRecord, RunRecord } from '../../model/record.js';
import type { NamedFile, Run } from '../../model/run.js';
import { COMPARISON_FILE } from '../../model/vocabulary.js';
import { turnPromptOf } from '../../queries/file-names.js';
import { readTextIfAny } from '../read-text.js';
import type { FileSource } from '../source.js';

export interface OwnResult {
  role: Subject['annotations']['role'];
  file: string;
  text: string;
  /** A reply and a skill record hold metadata too. */
  record?: RunRecord;
  lines: () => ResultLines;
}

/** Returns the run's files without a role that a turn or the reply names as its result. */
export function otherResultsOf(run: Run): string[] {
  const { path, otherNames, output, turnOutputs, inputs, context } = run;
  const isAmong = (files: NamedFile[], name: string): boolean =>
    files.some((file) => file.path === child(path, name));
  const isInReply = (name: string): boolean =>
    output?.reply.lines.some(({ text }) => text.includes(name)) === true;
  return otherNames
    .filter((name) => MARKDOWN_FILE.test(name) && !turnPromptOf(name))
    .filter((name) => !isAmong([...inputs, ...context], name))
    .filter((name) => name === COMPARISON_FILE || isAmong(turnOutputs, name) || isInReply(name));
}

export function documentAt(source: FileSource, file: string): OwnResult | undefined {
  const text = readTextIfAny(source, file);
  if (text === undefined) return undefined;
  return { role: 'document', file, text, lines: () => linesOfDocument(file, text) };
}

export function replyResultOf(output: OutputRecord): OwnResult {
  const { file, text } = output;
  return { role: 'reply', file, text, record: output, lines: () => linesOfOutput(output) };
}

/** Returns the reply and the skill record, as far as the run has them. */
export function recordedResultsOf(source: FileSource, { output, skill }: Run): OwnResult[] {
  const results: OwnResult[] = [];
  if (output) results.push(replyResultOf(output));
  if (skill) {
    const { file } = skill;
    const text = readTextIfAny(source, file) ?? '';
    const lines = (): ResultLines => linesOfSkillRecord(skill, text);
    results.push({ role: 'skill-record', file, text, record: skill, lines });
  }
  return results;
}

/** The run's main result comes first. */
export function ownResultsOf(source: FileSource, run: Run): OwnResult[] {
  const { path, resultFile, pointedFile, report, plan, skill } = run;
  const named = [resultFile, pointedFile, report?.start.file, plan?.start.file];
  const files = new Set([...named, ...otherResultsOf(run).map((name) => child(path, name))]);
  const results = recordedResultsOf(source, run);
  for (const file of files) {
    if (file === undefined || file === skill?.file || dirname(file) !== path) continue;
    const document = documentAt(source, file);
    if (document) results.push(document);
  }
  return results;
}

export const nameOfResult = ({ file }: OwnResult): string => basename(file);
