// Reads the fields whose value is one path.
import { PATH_SEPARATOR, WHITESPACE } from '../../common/patterns.js';
import type { WrittenPath } from '../../model/statement.js';
import { filesIn, isArtifactPath } from '../text/sentences.js';
import { type Reading, UNSET, invalid, setReading } from './field-values.js';
import type { Labelled } from './labelled.js';
import { pathsIn } from './path-values.js';
import { isPlaceholder } from './placeholders.js';

const OPENS_WITH_CHINESE_WORD = /^\S*[\u4e00-\u9fff]\s/;
const PAPERWORK_NAME = /prompt-to-send|invocation-packet|registry/i;
const ASCII_PATH = /^[!-~]*[/\\][!-~]*$/;

/** Text with a space before its first slash is prose, unless it ends as a path does. */
function isLikelyPath({ certain, text }: WrittenPath): boolean {
  if (certain) return true;
  const [firstPart = ''] = text.split(PATH_SEPARATOR);
  return !WHITESPACE.test(firstPart);
}

/** Returns the artifact that a value names: its first path, or else a file among its words. */
function artifactIn(
  { written, place, glossary }: Labelled,
  path: WrittenPath | undefined,
): WrittenPath | undefined {
  const named = filesIn(written, place).find((file) =>
    isArtifactPath(file.otherwise[0] ?? file.text, glossary),
  );
  const pathIsArtifact =
    path !== undefined &&
    isLikelyPath(path) &&
    isArtifactPath(path.text, glossary) &&
    !OPENS_WITH_CHINESE_WORD.test(path.text);
  if (!pathIsArtifact) return named;
  if (!named) return path;
  return { ...path, otherwise: [...path.otherwise, named.text, ...named.otherwise] };
}

/** Tells whether a value gives a path as the artifact, though its name is not like one. */
function isOfferedAsArtifact({ label, text }: Labelled, path: WrittenPath): boolean {
  if (label.firmness === 'everyday' || PAPERWORK_NAME.test(path.text)) return false;
  return (path.certain && text.startsWith(path.text)) || ASCII_PATH.test(text);
}

export function readPath(labelled: Labelled): Reading {
  const { field, source, written, text, place } = labelled;
  if (isPlaceholder(text)) return UNSET;
  const [path] = pathsIn(place.file, source, written, true);
  if (field !== 'canonical_artifact_path')
    return { ...setReading(path?.text ?? text), paths: path && isLikelyPath(path) ? [path] : [] };

  const artifact = artifactIn(labelled, path);
  if (artifact) return { ...setReading(artifact.text), paths: [artifact], basis: 'label' };
  if (path && isOfferedAsArtifact(labelled, path))
    return { ...setReading(path.text), paths: [path] };
  return { ...invalid(text), basis: 'mention' };
}
