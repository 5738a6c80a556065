import { basename, foldCase, normalize } from '../../common/paths.js';
import { squash } from '../../common/text.js';
import type { ConfigFile } from '../../model/config.js';
import type { Field } from '../../model/fields.js';
import type { Registry } from '../../model/project.js';
import type { KnowsLabel } from '../../parser/entry.js';
import { type Label, labelOf, sectionOf, wordsOfLabel } from './labels.js';
import { NameIndex } from './name-index.js';

/** The names that one project's records may use: its labels, its participants and their artifacts. */
export class Glossary {
  /** Participant ids, by id or display name. The operator's own entry, which a synthesis may have, is not among them. */
  readonly participants = new NameIndex<string>();
  /** Participant ids, by the file name of their artifact in lower case. */
  private readonly artifactOwners = new Map<string, string[]>();
  private readonly ownLabels = new Map<string, Label>();

  constructor(
    readonly registry?: Registry,
    fields: ConfigFile['fields'] = {},
  ) {
    for (const [field, labels] of Object.entries(fields)) {
      for (const words of [labels].flat().map(wordsOfLabel))
        this.ownLabels.set(squash(words), { words, fields: [field as Field], firmness: 'exact' });
    }
    for (const { id, settings } of registry?.participants.values() ?? []) {
      if (settings.get('canonical_artifact_type')?.value === 'main_session_synthesis') continue;
      this.participants.add(id, id);
      this.participants.add(settings.get('display_name')?.value ?? '', id);
      const path = settings.get('canonical_artifact_path')?.value;
      const name = path && foldCase(basename(normalize(path)));
      if (name) this.artifactOwners.set(name, [...(this.artifactOwners.get(name) ?? []), id]);
    }
  }

  labelOf(label: string): Label {
    const own =
      this.ownLabels.size > 0 ? this.ownLabels.get(squash(wordsOfLabel(label))) : undefined;
    return own ?? labelOf(label);
  }

  readonly knows: KnowsLabel = (label) =>
    label !== '' && (this.labelOf(label).fields.length > 0 || sectionOf(label) !== undefined);

  /** The participants that the registry binds to an artifact of this file name. */
  ownersOf(path: string): string[] {
    return this.artifactOwners.get(foldCase(basename(normalize(path)))) ?? [];
  }

  isRegistered(id: string): boolean {
    return this.registry?.participants.has(id) ?? false;
  }
}
