import { foldedNameOf } from '../../common/paths.js';
import type { Field } from '../../model/fields.js';
import type { Evidence, Run } from '../../model/run.js';
import type { Statement, WrittenPath } from '../../model/statement.js';
import { roleOfFile } from '../../queries/file-names.js';
import { statementsOf } from '../../queries/statements.js';

const nameOf = ({ text }: WrittenPath): string => foldedNameOf(text);
const withoutNumbers = (path: WrittenPath): string => nameOf(path).replace(/\d+/g, '#');

function pathsFrom(run: Evidence, origins: Statement['origin'][], fields: Field[]): WrittenPath[] {
  return fields
    .flatMap((field) => statementsOf(run, field))
    .filter(({ origin }) => origins.includes(origin))
    .flatMap(({ paths }) => paths ?? [])
    .filter((path) => path.certain && !roleOfFile(nameOf(path)));
}

/**
 * Finds an input that the result does not list as read, where it lists the same name with another
 * number: the packet asks for `draft-3.md`, and the participant read `draft-2.md`.
 */
export function otherInputReadIn(run: Evidence): Run['otherInputRead'] {
  const read = pathsFrom(run, ['output', 'skill'], ['files_read', 'input_files', 'task_input']);
  if (read.length === 0) return undefined;
  const known = new Set(
    pathsFrom(run, ['packet', 'notes'], ['input_files', 'context_files']).map(nameOf),
  );
  const unasked = new Map(
    read.filter((path) => !known.has(nameOf(path))).map((path) => [withoutNumbers(path), path]),
  );
  const readNames = new Set(read.map(nameOf));
  for (const listed of pathsFrom(run, ['packet', 'notes'], ['input_files'])) {
    const instead = unasked.get(withoutNumbers(listed));
    if (instead && !readNames.has(nameOf(listed))) return { listed, read: instead };
  }
  return undefined;
}
