// A new run's output is to be in the language of its inputs, unless the caller names another.
import { splitLines } from '../common/text.js';
import { languageOf } from '../evidence/output/languages.js';
import { MIRROR_POLICY } from '../model/vocabulary.js';
import { isReplyName } from '../queries/file-names.js';
import type { ProjectReader } from '../session/project-reader.js';
import { expandGlob } from '../workspace/globs.js';
import { readTextIfAny } from '../workspace/read-text.js';
import { basename, dirname } from '../common/paths.js';
import { oneLine } from './names.js';
import type { FieldValues } from './templates/records.js';

/** Code and data look English whatever their readers speak. */
const PROSE_FILE = /\.(?:md|markdown|txt|srt|vtt)$/i;
const MAX_SAMPLED_FILES = 12;
const MAX_SAMPLED_LENGTH = 20_000;
/** An outline may be only a few words long. */
const MIN_WORDS = 2;

/** Another run's metadata is in English, so only its reply tells. */
function linesIn(reader: ProjectReader, file: string): string[] {
  const folder = dirname(file);
  if (isReplyName(basename(file)) && reader.runFolders.has(folder))
    return reader.readRun(folder).output?.reply.lines.map(({ text }) => text) ?? [];
  const text = readTextIfAny(reader.environment.source, file) ?? '';
  return splitLines(text.slice(0, MAX_SAMPLED_LENGTH)).filter((line) => line.trim() !== '');
}

function languageOfInputs(reader: ProjectReader, inputs: string[]): string | undefined {
  const { source } = reader.environment;
  const files = inputs
    .flatMap((path) => (source.kind(path) === 'folder' ? expandGlob(source, path, '**') : path))
    .filter((file) => PROSE_FILE.test(file));
  const lines = files.slice(0, MAX_SAMPLED_FILES).flatMap((file) => linesIn(reader, file));
  const sample = lines.map((text, number) => ({ text, number, role: 'text' }));
  return languageOf(sample, { minWords: MIN_WORDS, maxLines: Infinity });
}

export function languageFields(
  reader: ProjectReader,
  inputs: string[],
  asked: string | undefined,
): FieldValues {
  const own = asked === undefined ? undefined : oneLine(asked);
  return {
    source_primary_language: languageOfInputs(reader, inputs),
    output_language_policy: own ? 'user_specified' : MIRROR_POLICY,
    human_review_language_requirement: own || undefined,
  };
}
