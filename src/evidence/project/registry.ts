import { UnreadableError } from '../../common/errors.js';
import { placeAt } from '../../common/places.js';
import { squash } from '../../common/text.js';
import type { Place } from '../../model/place.js';
import type { Participant, Registry, Setting, Settings } from '../../model/project.js';
import { REGISTRY_KEYS, type RegistryKey } from '../../model/registry-keys.js';
import { BOOLEANS } from '../../model/vocabulary.js';
import { type YamlEntry, yamlEntries } from '../../parser/data/yaml.js';
import { placeOfValue } from '../../parser/entry.js';
import { plain, unwrap } from '../../parser/inline.js';
import { asData } from '../../queries/words.js';
import { pathsIn } from '../values/path-values.js';
import { isPlaceholder } from '../values/placeholders.js';
import { versionIn, withoutRemark, wordIn } from '../values/words.js';

type PlainData = Record<string, unknown>;

/** Maps a key's letters alone to the key and its spec, so that `projectId` is `project_id`. */
const KNOWN_KEYS = new Map<string, { key: string; spec: RegistryKey }>(
  Object.entries(REGISTRY_KEYS).map(([key, spec]) => [squash(key), { key, spec }]),
);
const ID_KEYS = ['participantid', 'id'];

/** The object has no prototype, so that `__proto__` is a key like any other. */
const emptyData = (): PlainData => Object.create(null) as PlainData;

const squashedKeyOf = ({ key }: YamlEntry): string => squash(key?.text ?? '');

const isMap = ({ form, isList }: YamlEntry): boolean => form !== 'line' && !isList;

const keyPlace = (file: string, { key, line, column }: YamlEntry): Place =>
  key ? placeAt(file, key.line, key.column, key.text.length) : placeAt(file, line, column);

/** Reads a single value by its key's kind. A placeholder gives an empty string. */
function valueOf(file: string, entry: YamlEntry, { kind, words }: RegistryKey): string {
  if (kind === 'folder' && entry.value === '.') return entry.value;
  const text = plain(entry.value);
  if (isPlaceholder(text)) return '';
  if (kind === 'folder') return unwrap(entry.value);
  if (words) return wordIn(words, text) ?? text;
  if (kind === 'path') return pathsIn(file, entry, entry.value, true)[0]?.text ?? entry.value;
  if (kind === 'version') return versionIn(text);
  return kind === 'id' ? withoutRemark(text) : entry.value;
}

/** Reads a setting, both as ccpelint uses it and as plain data for the schema. */
function readSetting(
  file: string,
  entry: YamlEntry,
  spec: RegistryKey,
): Setting & { data: unknown } {
  if (entry.form === 'line') {
    const value = valueOf(file, entry, spec);
    const data = spec.words === BOOLEANS ? asData(value) : value;
    return { value, place: placeOfValue(file, entry), data };
  }
  const items = entry.children
    .map((item) => item.value || item.key?.text || '')
    .filter((item) => !isPlaceholder(item));
  return { value: items.join(', '), place: keyPlace(file, entry), data: items };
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

/**
 * Adds the settings of one map to `into`, and returns them as plain data for the schema. `onRepeat`
 * is called for a key that is written again with another value.
 */
function readMap(
  registry: Registry,
  map: YamlEntry,
  pointer: string,
  into: Settings,
  onRepeat?: (key: string, place: Place) => void,
): PlainData {
  const mapData = emptyData();
  const written = new Set<string>();
  // Keys from a `<<` merge come first, so that a key written beside the merge replaces them.
  const entries = [
    ...map.children.filter(({ merged }) => merged),
    ...map.children.filter(({ merged }) => !merged),
  ];
  for (const entry of entries) {
    const known = KNOWN_KEYS.get(squashedKeyOf(entry));
    if (!known) continue;
    const { key, spec } = known;
    const { value, place, data } = readSetting(registry.file, entry, spec);
    if (!value) continue;
    if (written.has(key) && into.get(key)?.value !== value) onRepeat?.(key, place);
    if (!entry.merged) written.add(key);
    into.set(key, { value, place });
    registry.places.set(`${pointer}/${key}`, place);
    mapData[key] = data;
  }
  return mapData;
}

/**
 * Stands in for a list or a scalar where a map belongs, so that the schema can refuse it. A blank
 * counts as an empty map.
 */
function dataOfNonMap({ isList, value }: YamlEntry): unknown {
  if (isList) return [];
  return value === '' ? {} : value;
}

function readParticipants(registry: Registry, list: YamlEntry, data: PlainData): void {
  for (const entry of list.children) {
    const idEntry = entry.children.find(({ label }) => ID_KEYS.includes(squash(label ?? '')));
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
    const noteSecondBinding = (key: string, place: Place): void => {
      if (key === 'canonical_artifact_path' || key === 'canonical_artifact_type')
        participant.duplicate = place;
    };
    data[id] = isMap(entry)
      ? readMap(registry, entry, pointer, participant.settings, noteSecondBinding)
      : dataOfNonMap(entry);
  }
}

export function parseRegistry(file: string, text: string): Registry {
  const root = yamlEntries(text);
  if (!isMap(root)) throw new UnreadableError('is not a YAML map of settings');

  const registry = emptyRegistry(file);
  const data = readMap(registry, root, '', registry.settings);
  const participants = emptyData();
  for (const entry of root.children) {
    const key = squashedKeyOf(entry);
    if (key !== 'defaults' && key !== 'participants') continue;
    registry.places.set(`/${key}`, keyPlace(file, entry));
    if (key === 'defaults')
      data.defaults = isMap(entry)
        ? readMap(registry, entry, '/defaults', registry.defaults)
        : dataOfNonMap(entry);
    else {
      readParticipants(registry, entry, participants);
      data.participants =
        entry.isList && entry.children.length > 0 ? [] : entry.value || participants;
    }
  }
  registry.data = data;
  return registry;
}
