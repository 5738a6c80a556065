import { basename, relative, resolve } from '../common/paths.js';
import { listOf, squash } from '../common/text.js';
import { fieldOf, labelOf, wordsOfLabel } from '../evidence/text/labels.js';
import { nounFor } from '../messages/record-names.js';
import { describeSchemaError, pointerParts } from '../messages/schema-messages.js';
import type { Config } from '../model/config.js';
import { FIELDS, type Field } from '../model/fields.js';
import type { Place } from '../model/place.js';
import type { RunRecord } from '../model/record.js';
import type { Run } from '../model/run.js';
import { statementIn } from '../queries/statements.js';
import type { SchemaError } from '../schemas/validators.js';
import type { Environment } from './environment.js';
import { readJsonFile } from './json-file.js';
import { compileOwnSchema } from './own-schemas.js';

export type OwnSchemaCheck = (record: RunRecord) => Run['ownSchemaErrors'];

/** The property names that a schema mentions, wherever they stand in it. */
function propertiesOf(schema: unknown, names = new Set<string>()): Set<string> {
  for (const [key, value] of typeof schema === 'object' && schema
    ? Object.entries(schema as Record<string, unknown>)
    : []) {
    if (key === 'required' && Array.isArray(value))
      for (const name of value) names.add(String(name));
    if (key === 'properties' && value) for (const name of Object.keys(value)) names.add(name);
    propertiesOf(value, names);
  }
  return names;
}

/** A record's fields under the names that a schema uses for them, however the record spells them. */
function fieldsFor(
  record: RunRecord,
  properties: Set<string>,
): Map<string, { value: unknown; place: Place }> {
  const others = record.otherPairs();
  const fields = new Map<string, { value: unknown; place: Place }>();
  for (const property of properties) {
    const label = labelOf(property);
    const field = label.firmness === 'exact' ? fieldOf(label) : undefined;
    const key = squash(property);
    const statement = field && statementIn(record, field);
    const found = statement ?? others.find((other) => squash(wordsOfLabel(other.label)) === key);
    const isList = statement && FIELDS[field as Field].kind === 'paths';
    if (found)
      fields.set(property, {
        value: isList ? statement.paths!.map(({ text }) => text) : found.value,
        place: found.place,
      });
  }
  return fields;
}

export function ownSchemaCheck({ source, cwd }: Environment, config: Config): OwnSchemaCheck {
  const schemas = Object.entries(config.schemas ?? {}).flatMap(([kind, paths]) =>
    [paths].flat().map((path) => {
      const file = resolve(config.folder, path);
      const schema = readJsonFile(source, file, `The schema ${relative(cwd, file)}`);
      return {
        kind,
        name: basename(file),
        validate: compileOwnSchema(schema, relative(cwd, file)),
        properties: propertiesOf(schema),
      };
    }),
  );
  return (record) =>
    schemas.flatMap(({ kind, name, validate, properties }) => {
      if (kind !== record.kind) return [];
      const fields = fieldsFor(record, properties);
      if (validate(Object.fromEntries([...fields].map(([key, { value }]) => [key, value]))))
        return [];

      const errors = (validate.errors as SchemaError[]).filter(({ keyword }) => keyword !== 'if');
      const missing = [
        ...new Set(
          errors.flatMap(({ params }) => (params.missingProperty as string | undefined) ?? []),
        ),
      ];
      const byKey = new Map<string, Run['ownSchemaErrors'][number]>();
      if (missing.length > 0)
        byKey.set('', {
          place: record.start,
          message: `${nounFor(record)} gives no ${listOf(missing, 'or')}, which ${name} asks for.`,
        });
      for (const error of errors.filter(({ params }) => params.missingProperty === undefined)) {
        const [key = ''] = pointerParts(error.instancePath);
        const field = fields.get(key);
        if (byKey.has(key)) continue;
        byKey.set(key, {
          place: field?.place ?? record.start,
          message: `By ${name}, ${key || 'the record'} ${describeSchemaError(error, field?.value)}`,
        });
      }
      return [...byKey.values()];
    });
}
