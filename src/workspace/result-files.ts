// A result that stands in a file of its own: a synthesis's, or one that a reply points at.
import { basename, child } from '../common/paths.js';
import { isSetAsideName } from '../evidence/other-files/other-files.js';
import type { ReadFiles } from '../evidence/run/gather.js';
import type { Pool } from '../evidence/run/pool.js';
import type { ReplyLine } from '../model/record.js';
import type { RunFiles } from '../model/run.js';
import { FILE_NAMES } from '../model/vocabulary.js';
import { roleOfFile } from '../queries/file-names.js';
import { statementsOf } from '../queries/statements.js';
import type { NamedFiles } from './named-files.js';
import { readTextIfAny } from './read-text.js';
import type { FileSource } from './source.js';

/** The protocol's file of task context, which is an input wherever it lies. */
const DISPATCH_PACK = 'dispatch-pack.md';

const hasText = (source: FileSource, file: string): boolean =>
  (readTextIfAny(source, file) ?? '').trim() !== '';

/** The file that a synthesis's records name as its result, or else the one other Markdown file in its folder. */
export function resultFileOf(
  source: FileSource,
  run: ReadFiles,
  pool: Pool,
  files: NamedFiles,
): string | undefined {
  const named = [
    ...statementsOf(pool, 'returned_output_path'),
    ...statementsOf(pool, 'files_written'),
    ...statementsOf(pool, 'output_contract'),
  ]
    .flatMap(({ paths }) => paths ?? [])
    .map((path) => files.find(path))
    .filter(({ state, path }) => state === 'found' && !roleOfFile(basename(path)))
    .map(({ path }) => path);
  const others = run.otherNames.filter(
    (name) => /\.md$/i.test(name) && name.toLowerCase() !== DISPATCH_PACK && !isSetAsideName(name),
  );
  const mentioned = others.filter((name) =>
    [run.packet, ...run.notes].some((record) =>
      record?.passages.some(({ wording }) => wording.includes(name)),
    ),
  );
  const inFolder = (others.length === 1 ? others : mentioned).map((name) => child(run.path, name));
  return [...named, ...inFolder].find((file) => hasText(source, file));
}

/** Whether a reply that only points elsewhere points at a file in its own run that holds something. */
export function resultPointedAt(
  source: FileSource,
  run: RunFiles,
  body: readonly ReplyLine[],
): boolean {
  const names = [
    ...run.otherNames.filter((name) => !isSetAsideName(name)),
    FILE_NAMES.report,
    FILE_NAMES.plan,
    FILE_NAMES.skill,
  ];
  const text = body.map((line) => line.text.replaceAll('\\_', '_')).join('\n');
  return names.some((name) => text.includes(name) && hasText(source, child(run.path, name)));
}
