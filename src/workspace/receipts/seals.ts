// A receipt holds no text, so it keeps digests of a result's lines to tell an edit from a mend.
import { child, foldCase } from '../../common/paths.js';
import { placeAt } from '../../common/places.js';
import { splitLines } from '../../common/text.js';
import { bare } from '../../evidence/history/result-lines.js';
import type { ResultLines } from '../../model/history.js';
import type { Breach, Receipt, Seal, Subject } from '../../model/receipt.js';
import type { Run } from '../../model/run.js';
import { admittingLinesIn } from '../../queries/admissions.js';
import { barePair, possibleAsidesIn } from '../../queries/alterations.js';
import { digestOfText, sha256 } from '../hash.js';
import type { FileSource } from '../source.js';
import { type OwnResult, documentAt, ownResultsOf, recordedResultsOf } from './results.js';

const MARK_DIGITS = 16;

const markOf = (line: string): string => sha256(barePair(line)).slice(0, MARK_DIGITS);

const marksOf = (lines: string[]): string[] => [...new Set(lines.map(markOf))];

/** An edit elsewhere can make a line of metadata look like content, so such lines are left out. */
function digestOfLines({ lines }: ResultLines, metadata: string[]): string {
  const left = new Set(metadata);
  const own = lines.filter(({ text }) => left.size === 0 || !left.has(markOf(text)));
  return sha256(own.map(({ text }) => text).join(''));
}

export function sealOf({ record, text, lines }: OwnResult): Seal {
  const result = lines();
  const written = splitLines(text);
  const admissions = admittingLinesIn(record).map((number) => bare(written[number - 1] ?? ''));
  const metadata = marksOf(result.metadata.filter((line) => line !== ''));
  const kept = marksOf([...result.asides, ...admissions]);
  const judgments = marksOf(result.judgments);
  return { content: digestOfLines(result, metadata), kept, judgments, metadata };
}

export const digestOfSeal = ({ content, judgments }: Seal): string =>
  judgments.length === 0 ? content : sha256([content, ...judgments].join(''));

function keepsSeal(result: OwnResult, { content, kept, metadata }: Seal): boolean {
  const lines = result.lines();
  const present = new Set(
    marksOf([...splitLines(result.text).map(bare), ...possibleAsidesIn(lines)]),
  );
  return (
    kept.every((mark) => present.has(mark)) &&
    marksOf(lines.judgments).every((mark) => metadata.includes(mark)) &&
    digestOfLines(lines, metadata) === content
  );
}

export function isAsRecorded(result: OwnResult, { digest, annotations }: Subject): boolean {
  // An untouched file passes by its digest, however a later release may read its lines.
  if (digestOfText(result.text) === digest.sha256) return true;
  return annotations.seal !== undefined && keepsSeal(result, annotations.seal);
}

function resultFor(source: FileSource, run: Run, subject: Subject): OwnResult | undefined {
  const { role } = subject.annotations;
  if (role !== 'document') return recordedResultsOf(source, run).find((each) => each.role === role);
  const entry = source.list(run.path).find(({ name }) => foldCase(name) === foldCase(subject.name));
  return entry && documentAt(source, child(run.path, entry.name));
}

/** Returns the results that no longer say what a receipt does. */
export function breachesOf(source: FileSource, run: Run, receipt: Receipt): Breach[] {
  const breaches: Breach[] = [];
  for (const subject of receipt.subject) {
    const { name, annotations } = subject;
    if (annotations.role === 'written') continue;
    const result = resultFor(source, run, subject);
    if (result && isAsRecorded(result, subject)) continue;
    // Digests do not tell which line was changed.
    const place = result ? (result.record?.start ?? placeAt(result.file)) : run.anchor;
    breaches.push({ name, place, isGone: !result });
  }
  return breaches;
}

/** Returns the reply's digest from the run's receipt, unless the reply has been altered since. */
export function receiptedReplyOf({ receipt, breaches }: Run): string | undefined {
  const main = receipt?.subject[0];
  if (!main || breaches.some(({ name }) => name === main.name)) return undefined;
  return main.annotations.seal && digestOfSeal(main.annotations.seal);
}

/** Returns the digest by which other runs know a run: that of its reply without the metadata. */
export function digestOfReply(source: FileSource, run: Run): string | undefined {
  const receipted = receiptedReplyOf(run);
  if (receipted !== undefined || !run.hasResult) return receipted;
  const main = run.resultFile ? documentAt(source, run.resultFile) : ownResultsOf(source, run)[0];
  return main && digestOfSeal(sealOf(main));
}
