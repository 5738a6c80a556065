import { UnreadableError } from '../../common/errors.js';
import { placeAt } from '../../common/places.js';
import { squash } from '../../common/text.js';
import type { Place } from '../../model/place.js';
import type { Participant, Registry, Settings } from '../../model/project.js';
import { REGISTRY_KEYS, type RegistryKey } from '../../model/registry-keys.js';
import { BOOLEANS } from '../../model/vocabulary.js';
import { type YamlEntry, yamlEntries } from '../../parser/data/yaml.js';
import { placeOfValue } from '../../parser/entry.js';
import { plain, unwrap } from '../../parser/inline.js';
import { asData } from '../../queries/words.js';
import { pathsIn } from '../values/path-values.js';
import { isPlaceholder } from '../values/placeholders.js';
import { idIn, versionIn, wordIn } from '../values/words.js';

const KEY_BY_NAME = new Map(Object.keys(REGISTRY_KEYS).map((key) => [squash(key), key]));

const keyPlace = (file: string, { key, line, column }: YamlEntry): Place =>
  key ? placeAt(file, key.line, key.column, key.text.length) : placeAt(file, line, column);

function valueOf(file: string, entry: YamlEntry, spec: RegistryKey | undefined): string {
  const text = plain(entry.value);
  if (spec?.kind === 'folder')
    return entry.value === '.' || !isPlaceholder(text) ? unwrap(entry.value) : '';
  if (isPlaceholder(text)) return '';
  if (spec?.words) return wordIn(spec.words, text) ?? text;
  if (spec?.kind === 'path') return pathsIn(file, entry, entry.value, true)[0]?.text ?? entry.value;
  return spec?.kind === 'version'
    ? versionIn(text)
    : spec?.kind === 'id'
      ? idIn(text)
      : entry.value;
}

export function emptyRegistry(file: string): Registry {
  const start = placeAt(file);
  return {
    file,
    start,
    settings: new Map(),
    defaults: new Map(),
    participants: new Map(),
    data: {},
    places: new Map([['', start]]),
  };
}

/** Reads the settings of one map, and returns them as plain data for the schema too. */
function readSettings(
  registry: Registry,
  map: YamlEntry,
  pointer: string,
  into: Settings,
  onRepeat?: (key: string, place: Place) => void,
): unknown {
  if (map.form === 'line' || map.isList) return map.isList ? [] : map.value === '' ? {} : map.value;
  const data = Object.create(null) as Record<string, unknown>;
  const written = new Set<string>();
  for (const entry of [
    ...map.children.filter((each) => each.merged),
    ...map.children.filter((each) => !each.merged),
  ]) {
    const key = KEY_BY_NAME.get(squash(entry.key!.text));
    if (!key) continue;
    const spec: RegistryKey = REGISTRY_KEYS[key as keyof typeof REGISTRY_KEYS];
    const items = entry.children
      .map((item) => item.value || item.key?.text || '')
      .filter((item) => !isPlaceholder(item));
    const value = entry.form === 'line' ? valueOf(registry.file, entry, spec) : items.join(', ');
    const place =
      entry.form === 'line' && value
        ? placeOfValue(registry.file, entry)
        : keyPlace(registry.file, entry);
    if (!value) continue;
    if (written.has(key) && into.get(key)?.value !== value) onRepeat?.(key, place);
    if (!entry.merged) written.add(key);
    into.set(key, { value, place });
    registry.places.set(`${pointer}/${key}`, place);
    data[key] = entry.form !== 'line' ? items : spec.words === BOOLEANS ? asData(value) : value;
  }
  return data;
}

function readParticipants(
  registry: Registry,
  list: YamlEntry,
  data: Record<string, unknown>,
): void {
  for (const entry of list.children) {
    const idEntry = entry.children.find(({ label }) =>
      ['participantid', 'id'].includes(squash(label ?? '')),
    );
    const id = entry.key?.text ?? idEntry?.value;
    if (!id) continue;
    const participant: Participant = {
      id,
      place: keyPlace(registry.file, entry),
      settings: new Map(),
    };
    const earlier = registry.participants.get(id);
    if (earlier) {
      earlier.duplicate = participant.place;
      continue;
    }
    const pointer = `/participants/${id.replaceAll('~', '~0').replaceAll('/', '~1')}`;
    registry.participants.set(id, participant);
    registry.places.set(pointer, participant.place);
    data[id] = readSettings(registry, entry, pointer, participant.settings, (key, place) => {
      if (key === 'canonical_artifact_path' || key === 'canonical_artifact_type')
        participant.duplicate = place;
    });
  }
}

export function parseRegistry(file: string, text: string): Registry {
  const root = yamlEntries(text);
  if (root.form === 'line' || root.isList)
    throw new UnreadableError('is not a YAML map of settings');

  const registry = emptyRegistry(file);
  const data = readSettings(registry, root, '', registry.settings) as Record<string, unknown>;
  const participants = Object.create(null) as Record<string, unknown>;
  for (const entry of root.children) {
    const key = squash(entry.key!.text);
    if (key !== 'defaults' && key !== 'participants') continue;
    registry.places.set(`/${key}`, keyPlace(file, entry));
    if (key === 'defaults')
      data.defaults = readSettings(registry, entry, '/defaults', registry.defaults);
    else {
      readParticipants(registry, entry, participants);
      data.participants =
        entry.isList && entry.children.length > 0 ? [] : entry.value || participants;
    }
  }
  registry.data = data;
  return registry;
}
