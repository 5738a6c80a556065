import { foldedNameOf } from '../../common/paths.js';
import { squash } from '../../common/text.js';
import type { ConfigFile } from '../../model/config.js';
import type { Field } from '../../model/fields.js';
import type { Registry } from '../../model/project.js';
import type { Entry, KnowsLabel } from '../../parser/entry.js';
import { type Label, labelOf, sectionOf, wordsOfLabel } from './labels.js';
import { NameIndex } from './name-index.js';

/** Holds the names that a project's records may use for labels, participants and artifacts. */
export class Glossary {
  /**
   * Finds participant ids by id or display name. It leaves out the operator's own entry, which a
   * registry may have for a synthesis.
   */
  readonly participants = new NameIndex<string>();
  /** Maps the file name of an artifact, in lower case, to participant ids. */
  private readonly artifactOwners = new Map<string, string[]>();
  private readonly projectLabels = new Map<string, Label>();

  constructor(
    readonly registry?: Registry,
    fields: ConfigFile['fields'] = {},
  ) {
    for (const [field, labels] of Object.entries(fields)) {
      for (const words of [labels].flat().map(wordsOfLabel))
        this.projectLabels.set(squash(words), {
          words,
          fields: [field as Field],
          firmness: 'exact',
        });
    }
    for (const { id, settings } of registry?.participants.values() ?? []) {
      if (settings.get('canonical_artifact_type')?.value === 'main_session_synthesis') continue;
      this.participants.add(id, id);
      this.participants.add(settings.get('display_name')?.value ?? '', id);
      const path = settings.get('canonical_artifact_path')?.value;
      const name = path && foldedNameOf(path);
      if (name) this.artifactOwners.set(name, [...(this.artifactOwners.get(name) ?? []), id]);
    }
  }

  labelOf(label: string): Label {
    const own =
      this.projectLabels.size > 0 ? this.projectLabels.get(squash(wordsOfLabel(label))) : undefined;
    return own ?? labelOf(label);
  }

  labelOfEntry({ label }: Entry): Label | undefined {
    return label === undefined ? undefined : this.labelOf(label);
  }

  readonly knows: KnowsLabel = (label) =>
    label !== '' && (this.labelOf(label).fields.length > 0 || sectionOf(label) !== undefined);

  /** Returns the participants that the registry binds to an artifact of this file name. */
  ownersOf(path: string): string[] {
    return this.artifactOwners.get(foldedNameOf(path)) ?? [];
  }

  isRegistered(id: string): boolean {
    return this.registry?.participants.has(id) ?? false;
  }
}
