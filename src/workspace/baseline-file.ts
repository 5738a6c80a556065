import { UsageError, unlessUnusable } from '../common/errors.js';
import { basename, child, dirname } from '../common/paths.js';
import { compareText } from '../common/text.js';
import type { ShowPath } from '../model/place.js';
import { validateBaseline } from '../schemas/validators.js';
import { readJsonFile } from './json-file.js';
import type { FileSource } from './source.js';

/**
 * An entry identifies a finding by what lasts. It holds no line number, none of ccpelint's wording
 * and no path of one machine.
 */
export interface BaselineEntry {
  /** The path is relative to the project. */
  file: string;
  ruleId: string;
  /** This is the source text that the finding points at. */
  text: string;
  /** These are the fields that the finding lists. */
  about?: string;
}

export const keyOf = ({ file, ruleId, text, about }: BaselineEntry): string =>
  JSON.stringify({ file, ruleId, text, about });

export function readBaseline(
  source: FileSource,
  file: string,
  name: string,
): BaselineEntry[] | undefined {
  if (source.kind(file) === 'missing') return undefined;
  const data = readJsonFile(source, file, `The baseline ${name}`) as
    { version?: unknown; findings: BaselineEntry[] } | undefined;
  if (data && validateBaseline(data)) return data.findings;
  if (typeof data?.version === 'number' && data.version > 1)
    throw new UsageError(
      `The baseline ${name} was written by a newer ccpelint. Upgrade to read it.`,
    );
  throw new UsageError(
    `The baseline ${name} is not in the shape that \`ccpelint baseline\` writes. ` +
      'Restore it from git, or record it again.',
  );
}

/** A baseline may be a link to one that is kept elsewhere, but to no other kind of file. */
export function requireOwnFile(source: FileSource, file: string, show: ShowPath): void {
  if (source.kind(file) === 'missing') return;
  const target = source.realPath(file);
  if (target === child(source.realPath(dirname(file)), basename(file))) return;
  if (unlessUnusable(() => readBaseline(source, target, ''))) return;
  throw new UsageError(
    `${show(file)} is a link to ${show(target)}, which is not a baseline. Nothing was written.`,
  );
}

/** Sorts the entries and gives each a line, so that a diff shows what came and went. */
export function baselineText(entries: readonly BaselineEntry[]): string {
  const lines = entries.map((entry) => `\n    ${keyOf(entry)}`).sort(compareText);
  return `{\n  "version": 1,\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}
