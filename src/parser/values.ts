import { FIELDS, type Field, type FieldSpec } from '../model/fields.js';
import type { Statement, WrittenPath } from '../model/record.js';
import { type Entry, placeOf } from './entry.js';
import { plain, unwrap } from './inline.js';
import { isMetadataName } from './names.js';
import { childrenOf } from './outline.js';
import { pathsIn } from './path-values.js';
import { isPlaceholder } from './placeholders.js';
import { carrierIdIn, idIn, versionIn, wordIn } from './words.js';

const MAX_TEXT_LINES = 20;
/** Said in place of an artifact's path. */
const NOT_A_PATH = /\b(?:pasted?|inline|embedded|same|see|above)\b|粘贴|同上|见/i;
/** Said of a file in an input list that is not taken as input after all. */
const LEFT_OUT =
  /^\W*(?:not (?:used|taken|included)|do(?:es)? not|don't|exclud|ignor|skip|supersede|omit|未采用|不采用|不使用|不要|排除)/i;

/** The first `limit` entries under `entry` that hold a real value. Other fields are part of a section only. */
function valuesUnder(entry: Entry, spec: FieldSpec, limit: number, found: Entry[] = []): Entry[] {
  for (const child of childrenOf(entry)) {
    if (found.length >= limit) break;
    if (spec.kind !== 'section' && isMetadataName(child.name)) continue;
    if (child.form === 'line' && !isPlaceholder(plain(child.value))) found.push(child);
    valuesUnder(child, spec, limit, found);
  }
  return found;
}

/** The files that a list names. What is nested under a file is a remark; under a folder, it lies in that folder. */
function listedPaths(file: string, entry: Entry, folder: string, found: WrittenPath[]): WrittenPath[] {
  if (LEFT_OUT.test(entry.text)) return found;
  const named =
    entry.name !== undefined &&
    !entry.name.field &&
    /[./\\]/.test(entry.text.slice(0, -entry.value.length || undefined));
  const text = named || (entry.text.includes('; ') && !entry.name?.field) ? entry.text : entry.value;
  const paths =
    entry.form === 'heading' && !entry.value ? [] : isPlaceholder(plain(text)) ? [] : pathsIn(file, entry, text);
  for (const path of paths) {
    if (folder) path.otherwise.push(folder + path.text);
    found.push(path);
  }
  const last = paths.at(-1)?.text ?? '';
  const isFolder = /[/\\]$/.test(last);
  for (const child of childrenOf(entry)) {
    const isRemark = last !== '' && !isFolder && child.marker !== '' && !entry.name?.field;
    if (!isRemark && (!isMetadataName(child.name) || child.name?.field === 'returned_output_path')) {
      listedPaths(file, child, isFolder ? last : folder, found);
    }
  }
  return found;
}

function readPath(statement: Statement, source: Entry, file: string): void {
  const written = pathsIn(file, source, statement.text, true)[0];
  const isProse =
    !written || (!written.certain && (NOT_A_PATH.test(statement.text) || /\s/.test(written.text.split(/[/\\]/)[0]!)));
  if (isProse && statement.field === 'canonical_artifact_path' && (!written || NOT_A_PATH.test(statement.text))) {
    statement.state = 'unset';
    return;
  }
  statement.value = written?.text ?? statement.value;
  statement.paths = written && !isProse ? [written] : [];
}

/** What an entry says about a field. */
export function statementOf(file: string, field: Field, entry: Entry): Statement {
  const spec: FieldSpec = FIELDS[field];
  const inline = plain(entry.value);
  const hasInline = !isPlaceholder(inline);
  const isProse = spec.kind === 'text' || spec.kind === 'section';
  const readsOn = spec.kind === 'text' ? !inline || hasInline : !hasInline && (isProse || !inline);
  const under = readsOn ? valuesUnder(entry, spec, spec.kind === 'text' ? MAX_TEXT_LINES : 1) : [];
  const source = hasInline ? entry : (under[0] ?? entry);
  const text = source === entry ? entry.value : isProse || spec.kind === 'paths' ? source.text : source.value;
  const value = source === entry ? inline : plain(text);

  const statement: Statement = { field, state: 'set', value, text, place: placeOf(file, source) };
  if (spec.kind === 'paths') statement.paths = listedPaths(file, entry, '', []);
  if (!hasInline && under.length === 0) {
    statement.state = 'unset';
    statement.value = '';
    return statement;
  }

  switch (spec.kind) {
    case 'word':
    case 'boolean': {
      const word = wordIn(spec.words!, value);
      statement.value = word ?? value;
      if (!word)
        statement.state = value.split(/\s*[|/]\s*/).every((part) => spec.words!.includes(part)) ? 'unset' : 'invalid';
      break;
    }
    case 'id':
      statement.value = idIn(value);
      break;
    case 'version':
      statement.value = versionIn(value);
      break;
    case 'carrier':
      statement.value = carrierIdIn(value);
      statement.text = value;
      break;
    case 'path':
      readPath(statement, source, file);
      // The output template's key takes a path or a note that the spec was pasted.
      if (entry.name?.key.endsWith('pastedspec') && !statement.paths?.[0]?.certain) statement.state = 'unset';
      break;
    case 'text':
      statement.value = [unwrap(text), ...under.filter((line) => line !== source).map((line) => line.text)].join(' ');
      break;
  }
  return statement;
}
