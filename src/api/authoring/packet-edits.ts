import { statusEdit } from '../../engine/fixes.js';
import { type Edit, applyEdits, fittingEdits, lineEndOf } from '../../model/edit.js';
import type { Field } from '../../model/fields.js';
import { placeAt } from '../../model/place.js';
import { given, statementsIn } from '../../model/record.js';
import { splitLines } from '../../model/text.js';
import { parseRecord } from '../../parser/records.js';

/** The edit that puts a value where a packet has the field's status word, placeholder or blank. */
function editFor(text: string, field: Field, value: string): Edit | undefined {
  const [statement] = statementsIn(parseRecord('packet', '', text), field);
  if (!statement) return undefined;
  if (statement.state !== 'unset') return field === 'execution_status' ? statusEdit(statement, value) : undefined;
  const { place } = statement;
  if (statement.text) return { title: '', place, replaces: statement.text, text: value };
  const line = splitLines(text)[place.line - 1]!.trimEnd();
  return /[:：]\W*$/.test(line)
    ? { title: '', place: placeAt('', place.line, line.length + 1), replaces: '', text: ` ${value}` }
    : undefined;
}

export function withAddedLine(text: string, line: string): string {
  const heading = /^## Carrier Metadata \(added later\)\s*$/m.test(text)
    ? []
    : ['', '## Carrier Metadata (added later)', ''];
  return [...(/[\r\n]$/.test(text) ? [] : ['']), ...heading, line, ''].reduce(
    (whole, part, index) => whole + (index > 0 ? lineEndOf(text) : '') + part,
    text,
  );
}

/** A packet with one field set, in place where it has room for it and at its end otherwise. No other value is overwritten but a status. */
export function withField(text: string, field: Field, value: string): string {
  const isSet = (candidate: string): boolean => {
    const statement = given(parseRecord('packet', '', candidate), field);
    return statement !== undefined && (statement.value === value || statement.text === value);
  };
  if (isSet(text)) return text;
  const edit = editFor(text, field, value);
  const edited = edit && applyEdits(text, fittingEdits(text, [edit]));
  return edited !== undefined && isSet(edited) ? edited : withAddedLine(text, `- ${field}: ${value}`);
}
