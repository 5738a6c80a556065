// The registry is edited as text, so that every other byte of the file stays as it is.
import { applyEdits, fittingEdits } from '../common/edits.js';
import { UnreadableError, UsageError, guaranteed } from '../common/errors.js';
import { lineEndOf, linesWithEnds, splitLines, withFinalLineEnd } from '../common/text.js';
import { parseRegistry } from '../evidence/project/registry.js';
import type { Edit } from '../model/edit.js';
import type { Setting } from '../model/project.js';
import { yamlText } from './templates/project.js';

export const VERSION_KEY = 'canonical_artifact_version';

/** These are the entries to add and the versions to change, by participant id. */
export interface RegistryChanges {
  entries: Map<string, object>;
  versions: Map<string, string>;
}

const PARTICIPANTS_KEY = /^["']?participants["']?\s*[:：]/;
const EMPTY_VALUE = /(?<=:)[ \t]*(?:\{\s*\}|\[\s*\]|null|~)/;
const TOP_LEVEL_KEY = /^[^\s#]/;
const INDENT_OF_KEY = /^\s+(?=[^\s#])/;
const AFTER_KEY = /:\s+$/;
const END_OF_VALUE = /^\s*(?:$|[#,}])/;
const INDENTED_LINE = /^\s+\S/;
/** This matches the start of each line of new YAML, and captures one level of indentation. */
const LINE_START = /^( {2})?(?=.)/gm;

/** Adds YAML at the end of the `participants` block, indented as that block is. */
function withEntries(registry: string, entries: string): string {
  const lineEnd = lineEndOf(registry);
  const lines = linesWithEnds(withFinalLineEnd(registry));
  const found = lines.findIndex((line) => PARTICIPANTS_KEY.test(line));
  const start = found < 0 ? lines.length : found;
  lines[start] = lines[start]?.replace(EMPTY_VALUE, '') ?? `participants:${lineEnd}`;

  const next = lines.findIndex((line, index) => index > start && TOP_LEVEL_KEY.test(line));
  const block = lines.slice(start + 1, next < 0 ? undefined : next);
  const indent = block.map((line) => INDENT_OF_KEY.exec(line)?.[0]).find(Boolean) ?? '  ';
  const text = entries
    .replace(LINE_START, (_, nested?: string) => indent.repeat(nested ? 2 : 1))
    .replaceAll('\n', lineEnd);
  const filledLines = block.findLastIndex((line) => INDENTED_LINE.test(line)) + 1;
  lines.splice(start + 1 + filledLines, 0, text);
  return lines.join('');
}

/** Returns the edit that changes a version, leaving its quotes, its `v` and any comment. */
function versionEdit(registry: string, { value, place }: Setting, version: string): Edit {
  const line = splitLines(registry)[place.line - 1] ?? '';
  const index = line.indexOf(value, place.column - 1);
  // Without quotes, other programs would read 1.10 as the number 1.1.
  const standsAlone =
    AFTER_KEY.test(line.slice(0, index)) && END_OF_VALUE.test(line.slice(index + value.length));
  const text = standsAlone ? yamlText(version).trim() : version;
  return { title: '', place: { ...place, column: index + 1 }, replaces: value, text };
}

function versionsIn(name: string, registry: string): Map<string, Setting | undefined> {
  const { participants } = parseRegistry(name, registry);
  return new Map([...participants].map(([id, { settings }]) => [id, settings.get(VERSION_KEY)]));
}

function versionsIfReadable(name: string, registry: string): Map<string, Setting | undefined> {
  try {
    return versionsIn(name, registry);
  } catch (error) {
    if (error instanceof UnreadableError) return new Map();
    throw error;
  }
}

/** Makes the changes, and reads the result to see that they took. Messages call the file `name`. */
export function withChanges(registry: string, name: string, changes: RegistryChanges): string {
  const { entries, versions } = changes;
  const before = versionsIn(name, registry);
  const edits = [...versions].map(([id, version]) =>
    versionEdit(registry, guaranteed(before.get(id), id), version),
  );
  const edited = applyEdits(registry, fittingEdits(registry, edits));
  const changed = entries.size > 0 ? withEntries(edited, yamlText(entries)) : edited;

  const after = versionsIfReadable(name, changed);
  if (![...before.keys(), ...entries.keys()].every((id) => after.has(id))) {
    throw new UsageError(
      `Cannot add to ${name}: write its participants as a map, one id to a line, first.`,
    );
  }
  for (const [id, old] of before) {
    if (after.get(id)?.value === (versions.get(id) ?? old?.value)) continue;
    throw new UsageError(
      `Cannot update a version in ${name}: first write the ${VERSION_KEY} of ${id} ` +
        'as a plain value on one line, with no YAML anchor or alias.',
    );
  }
  return changed;
}
