import { FIELDS, type Field, type FieldSpec } from '../model/fields.js';
import type { Statement } from '../model/record.js';
import { detached } from '../model/text.js';
import { type Entry, placeOf } from './entry.js';
import { filesListedBy, resultsNamedBy } from './file-lists.js';
import { plain, unwrap } from './inline.js';
import { isMetadataName } from './names.js';
import { childrenOf } from './outline.js';
import { pathsIn } from './path-values.js';
import { isPlaceholder } from './placeholders.js';
import { carrierIdIn, idIn, versionIn, wordIn } from './words.js';

const MAX_TEXT_LINES = 20;
/** Said in place of an artifact's path. */
const NOT_A_PATH = /\b(?:pasted?|inline|embedded|same|see|above)\b|粘贴|同上|见/i;

/** The first `limit` entries under `entry` that hold a real value. Other fields are part of a section only. */
function valuesUnder(entry: Entry, spec: FieldSpec, limit: number, found: Entry[] = []): Entry[] {
  for (const child of childrenOf(entry)) {
    if (found.length >= limit) break;
    // The mode `native_agent_id` is also a field's name.
    if (spec.words?.includes(plain(child.text))) {
      found.push({ ...child, value: child.text, column: child.column - child.text.length + child.value.length });
      continue;
    }
    if (spec.kind !== 'section' && isMetadataName(child.name)) continue;
    if (child.form === 'line' && !isPlaceholder(plain(child.value))) found.push(child);
    valuesUnder(child, spec, limit, found);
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

const REPEATING = new Set(
  (Object.keys(FIELDS) as Field[]).filter(
    (field) => /^(?:word|boolean|version|id)$/.test(FIELDS[field].kind) && field !== 'run_id',
  ),
);
const MAX_REMEMBERED = 2000;
/** Words, flags and ids mostly repeat from run to run, so each spelling is worked out once. */
const remembered = new Map<string, Statement>();

/** What an entry says about a field. */
export function statementOf(file: string, field: Field, entry: Entry): Statement {
  const isShortLeaf = entry.children.length === 0 && entry.value.length <= 60 && entry.form === 'line';
  if (!isShortLeaf || !REPEATING.has(field)) return readStatement(file, field, entry);
  const known = remembered.get(entry.value);
  if (known && FIELDS[known.field].words === FIELDS[field].words && FIELDS[known.field].kind === FIELDS[field].kind) {
    return {
      field,
      state: known.state,
      value: known.value,
      text: entry.value,
      place: placeOf(file, entry),
      paths: undefined,
      ofTurn: false,
      againstOnly: false,
    };
  }
  const statement = readStatement(file, field, entry);
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(detached(entry.value), { ...statement, value: detached(statement.value), text: '' });
  return statement;
}

function readStatement(file: string, field: Field, entry: Entry): Statement {
  const spec: FieldSpec = FIELDS[field];
  const inline = plain(entry.value);
  const hasInline = !isPlaceholder(inline);
  const isProse = spec.kind === 'text' || spec.kind === 'section';
  const readsOn = spec.kind === 'text' ? !inline || hasInline : !hasInline && (isProse || !inline);
  const under = readsOn ? valuesUnder(entry, spec, spec.kind === 'text' ? MAX_TEXT_LINES : 1) : [];
  const source = hasInline ? entry : (under[0] ?? entry);
  const text = source === entry ? entry.value : isProse || spec.kind === 'paths' ? source.text : source.value;
  const value = source === entry ? inline : plain(text);

  const statement: Statement = {
    field,
    state: 'set',
    value,
    text,
    place: placeOf(file, source),
    paths: undefined,
    ofTurn: false,
    againstOnly: false,
  };
  if (spec.kind === 'paths') statement.paths = filesListedBy(file, entry);
  else if (field === 'task_input' || field === 'files_read') statement.paths = resultsNamedBy(file, entry);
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
        statement.state = value.split(/[|/]/).every((part) => spec.words!.includes(part.trim())) ? 'unset' : 'invalid';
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
