// These functions find a result that has a file of its own. It is a synthesis's result, or one
// that a reply points at.
import { child } from '../common/paths.js';
import { MARKDOWN_FILE } from '../common/patterns.js';
import { isSetAsideName } from '../evidence/other-files/other-files.js';
import type { ReadFiles } from '../evidence/run/gather.js';
import type { Pool } from '../evidence/run/pool.js';
import type { ReplyLine } from '../model/record.js';
import type { RunFiles } from '../model/run.js';
import { FILE_NAMES } from '../model/vocabulary.js';
import { hasRole } from '../queries/file-names.js';
import { statementsOf } from '../queries/statements.js';
import type { NamedFiles } from './named-files.js';
import { readTextIfAny } from './read-text.js';
import type { FileSource } from './source.js';

/** This is the protocol's file of task context, which is an input wherever it lies. */
const DISPATCH_PACK = 'dispatch-pack.md';

const hasText = (source: FileSource, file: string): boolean =>
  (readTextIfAny(source, file) ?? '').trim() !== '';

/** Returns the files without a role that a run's records name as what it produced. */
function namedResults(pool: Pool, files: NamedFiles): string[] {
  return [
    ...statementsOf(pool, 'returned_output_path'),
    ...statementsOf(pool, 'files_written'),
    ...statementsOf(pool, 'output_contract'),
  ]
    .flatMap(({ paths }) => paths ?? [])
    .map((path) => files.find(path))
    .filter(({ state, path }) => state === 'found' && !hasRole(path))
    .map(({ path }) => path);
}

/** Returns the one other Markdown file in a run's folder, or else those its records mention. */
function resultsInFolder({ path, otherNames, packet, notes }: ReadFiles): string[] {
  const names = otherNames.filter(
    (name) =>
      MARKDOWN_FILE.test(name) && name.toLowerCase() !== DISPATCH_PACK && !isSetAsideName(name),
  );
  const isMentioned = (name: string): boolean =>
    [packet, ...notes].some((record) =>
      record?.passages.some(({ wording }) => wording.includes(name)),
    );
  const results = names.length === 1 ? names : names.filter(isMentioned);
  return results.map((name) => child(path, name));
}

/** Returns the file that holds a synthesis's result. One that its records name comes first. */
export function resultFileOf(
  source: FileSource,
  run: ReadFiles,
  pool: Pool,
  files: NamedFiles,
): string | undefined {
  const candidates = [...namedResults(pool, files), ...resultsInFolder(run)];
  return candidates.find((file) => hasText(source, file));
}

/** Returns the file in its own run that a reply names, if that holds some text. */
export function resultPointedAt(
  source: FileSource,
  run: RunFiles,
  body: readonly ReplyLine[],
): string | undefined {
  const names = [
    ...run.otherNames.filter((name) => !isSetAsideName(name)),
    FILE_NAMES.report,
    FILE_NAMES.plan,
    FILE_NAMES.skill,
  ];
  const text = body.map((line) => line.text.replaceAll('\\_', '_')).join('\n');
  const named = names.filter((name) => text.includes(name)).map((name) => child(run.path, name));
  return named.find((file) => hasText(source, file));
}
