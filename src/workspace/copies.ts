import { basename, foldCase, isWithin } from '../common/paths.js';
import { withoutSpace } from '../common/text.js';
import { shareOfArtifactIn } from '../evidence/other-files/artifact-use.js';
import type { Project } from '../model/project.js';
import { readTextIfAny } from './read-text.js';
import type { FileSource } from './source.js';

/** A file with the artifact's own name is a copy even if it has drifted a little. */
const MIN_SHARE_OF_NAMESAKE = 0.8;
const MIN_ARTIFACT_LENGTH = 40;
/** A byte-order mark or a final line end can change the size of a copy by this many bytes. */
const MAX_BYTES_LOST = 4;
const MAX_BYTES_GAINED = 8;
const UTF16_UNIT_BYTES = 2;
/** A prompt is meant to hold the artifact, so it does not count as a copy. */
const PROMPT_NAME = 'prompt-to-send';

/** This is a registered artifact that other files are compared with. */
interface Original {
  participantId: string;
  path: string;
  name: string;
  text: string;
  body: string;
  fitsSize: (bytes: number) => boolean;
}

/** Returns a test for the sizes that a text can have in UTF-8 or UTF-16, with LF or CRLF. */
function sizeTestFor(text: string): Original['fitsSize'] {
  const lines = text.split('\n').length;
  const utf8 = Buffer.byteLength(text);
  const utf16 = UTF16_UNIT_BYTES * text.length;
  const isBetween = (bytes: number, withLf: number, withCrLf: number): boolean =>
    bytes >= withLf - MAX_BYTES_LOST && bytes <= withCrLf + MAX_BYTES_GAINED;
  return (bytes) =>
    isBetween(bytes, utf8, utf8 + lines) ||
    isBetween(bytes, utf16, utf16 + UTF16_UNIT_BYTES * lines);
}

function originalsAmong(artifacts: Project['artifacts']): Original[] {
  const originals: Original[] = [];
  for (const [participantId, { path, text, body }] of artifacts) {
    if (text === undefined || body === undefined || body.length < MIN_ARTIFACT_LENGTH) continue;
    const name = foldCase(basename(path));
    originals.push({ participantId, path, name, text, body, fitsSize: sizeTestFor(text) });
  }
  return originals;
}

function sizeOf(source: FileSource, file: string): number {
  try {
    return source.size(file);
  } catch {
    return 0;
  }
}

function isCopyOf(original: Original, name: string, text: string): boolean {
  if (original.name === name)
    return shareOfArtifactIn(text, original.body) >= MIN_SHARE_OF_NAMESAKE;
  const [firstLine = ''] = original.text.trim().split('\n', 1);
  return (
    text.trimStart().startsWith(firstLine) && withoutSpace(text) === withoutSpace(original.text)
  );
}

/** Returns the artifact that a file copies. The file is read only if its name or size fits. */
function originalOf(source: FileSource, file: string, originals: Original[]): Original | undefined {
  const name = foldCase(basename(file));
  const size = sizeOf(source, file);
  const candidates = originals.filter((each) => each.name === name || each.fitsSize(size));
  if (candidates.length === 0 || name.includes(PROMPT_NAME)) return undefined;
  const text = readTextIfAny(source, file, 'file');
  if (text === undefined) return undefined;
  return candidates.find((original) => isCopyOf(original, name, text));
}

/** Returns the files outside the CCPE root that are copies of registered artifacts. */
export function findCopies(
  source: FileSource,
  { artifacts, ccpeRoot }: Project,
  looseFiles: string[],
): Project['copies'] {
  const originals = originalsAmong(artifacts);
  if (originals.length === 0) return [];

  const originalPaths = new Set(originals.map(({ path }) => path));
  const copies: Project['copies'] = [];
  for (const file of looseFiles) {
    if (originalPaths.has(file)) continue;
    if (ccpeRoot?.state === 'found' && isWithin(ccpeRoot.path, file)) continue;
    const original = originalOf(source, file, originals);
    // A link can give the artifact itself a second path.
    if (original && source.realPath(file) !== source.realPath(original.path))
      copies.push({ file, participantId: original.participantId });
  }
  return copies;
}
