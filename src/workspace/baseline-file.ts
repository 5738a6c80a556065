import { UsageError } from '../common/errors.js';
import { compareText } from '../common/text.js';
import { validateBaseline } from '../schemas/validators.js';
import { readJsonFile } from './json-file.js';
import type { FileSource } from './source.js';

/** A finding by what lasts: no line number, no wording of ccpelint's, no path of one machine. */
export interface BaselineEntry {
  /** Relative to the project. */
  file: string;
  ruleId: string;
  /** The source text that the finding points at. */
  text: string;
  /** The fields that it lists. */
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
  if (validateBaseline(data)) return data!.findings;
  const isNewer = typeof data?.version === 'number' && data.version > 1;
  throw new UsageError(
    isNewer
      ? `The baseline ${name} was written by a newer ccpelint. Upgrade to read it.`
      : `The baseline ${name} is not in the shape that \`ccpelint baseline\` writes. Restore it from git, or record it again.`,
  );
}

/** One sorted entry to a line, so that a diff shows what came and went. */
export function baselineText(entries: readonly BaselineEntry[]): string {
  const lines = entries.map((entry) => `\n    ${keyOf(entry)}`).sort(compareText);
  return `{\n  "version": 1,\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}
