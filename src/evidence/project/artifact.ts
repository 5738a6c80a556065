import { placeAt } from '../../common/places.js';
import { squash } from '../../common/text.js';
import type { Artifact, Setting } from '../../model/project.js';
import { dataEntries } from '../../parser/data/data-blocks.js';
import { placeOf } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import { linesOf } from '../../parser/markdown/lines.js';
import { positionsIn } from '../../parser/positions.js';
import { isCantFile } from '../../queries/file-names.js';
import { idIn, versionIn } from '../values/words.js';

/** What an artifact with LF line ends declares about itself. */
export function parseArtifact(file: string, text: string): Partial<Artifact> {
  const head = text.startsWith('---') ? (/^---[^]*?\n---[ \t]*(?:\n|$)/.exec(text)?.[0] ?? '') : '';
  const matter = linesOf(head).filter((line) => line.role === 'matter');
  const entries = dataEntries(matter, () => false);
  const declared = (key: string): Setting | undefined => {
    const entry = entries.find(({ label, value }) => squash(label ?? '') === key && value);
    return entry && { value: idIn(plain(entry.value)), place: placeOf(file, entry) };
  };
  const body = matter.length > 0 ? text.slice(head.length) : text;

  if (!isCantFile(file)) {
    const version = declared('version');
    const title = /^# +(.+)/m.exec(body)?.[1]?.trim();
    return {
      body,
      title,
      artifactType: declared('artifacttype')?.value,
      version: version && versionIn(version.value),
      name: declared('nativename') ?? declared('name'),
    };
  }
  // The `version` of a .cant file is that of the format, not of the agent.
  const agent = /^(agent[ \t]+)([^\s:]+)[ \t]*:/m.exec(text);
  const name = agent && {
    value: agent[2]!,
    place: placeAt(file, ...positionsIn(text)(agent.index + agent[1]!.length), agent[2]!.length),
  };
  return { body, name: name ?? undefined, kind: declared('kind') };
}
