import { basename, foldCase, isWithin } from '../common/paths.js';
import { withoutSpace } from '../common/text.js';
import { shareOfArtifactIn } from '../evidence/other-files/artifact-use.js';
import type { Project } from '../model/project.js';
import { readTextIfAny } from './read-text.js';
import type { FileSource } from './source.js';

/** A file of the artifact's own name is a copy even if it has drifted a little. */
const MIN_SHARE_OF_NAMESAKE = 0.8;
const MIN_ARTIFACT_LENGTH = 40;

/** The files that are copies of registered artifacts. Only those of a fitting name or size are read. */
export function findCopies(
  source: FileSource,
  { artifacts, ccpeRoot }: Project,
  looseFiles: string[],
): Project['copies'] {
  const originals = [...artifacts]
    .filter(([, { body }]) => body !== undefined && body.length >= MIN_ARTIFACT_LENGTH)
    .map(([participantId, { path, text, body }]) => {
      const size = Buffer.byteLength(text!);
      const lines = text!.split('\n').length;
      const utf16Size = 2 * (text!.length + lines);
      // Line ends, a byte-order mark and a final newline change the size a little; UTF-16 changes it a lot.
      const fits = (other: number): boolean =>
        (other >= size - 4 && other <= size + lines + 8) ||
        (other >= 2 * text!.length - 4 && other <= utf16Size + 8);
      return {
        participantId,
        path,
        name: foldCase(basename(path)),
        text: text!,
        body: body!,
        fits,
      };
    });
  if (originals.length === 0) return [];

  const paths = new Set(originals.map(({ path }) => path));
  return looseFiles.flatMap((file) => {
    if (paths.has(file) || (ccpeRoot?.state === 'found' && isWithin(ccpeRoot.path, file)))
      return [];
    const name = foldCase(basename(file));
    const size = sizeOf(source, file);
    const candidates = originals.filter(
      (original) => original.name === name || original.fits(size),
    );
    const text =
      candidates.length > 0 && !/prompt-to-send/.test(name)
        ? readTextIfAny(source, file)
        : undefined;
    if (text === undefined) return [];
    const copied = candidates.find((original) =>
      original.name === name
        ? shareOfArtifactIn(text, original.body) >= MIN_SHARE_OF_NAMESAKE
        : text.trimStart().startsWith(original.text.trim().split('\n', 1)[0]!) &&
          withoutSpace(text) === withoutSpace(original.text),
    );
    return copied && source.realPath(file) !== source.realPath(copied.path)
      ? { file, participantId: copied.participantId }
      : [];
  });
}

function sizeOf(source: FileSource, file: string): number {
  try {
    return source.size(file);
  } catch {
    return 0;
  }
}
