import { guaranteed } from '../common/errors.js';
import { basename, relative, resolve } from '../common/paths.js';
import { listOf, squash } from '../common/text.js';
import { fieldOf, labelOf, wordsOfLabel } from '../evidence/text/labels.js';
import { nounFor } from '../messages/record-names.js';
import { describeSchemaError, pointerParts } from '../messages/schema-messages.js';
import type { Config } from '../model/config.js';
import { FIELDS } from '../model/fields.js';
import type { Place } from '../model/place.js';
import type { RunRecord } from '../model/record.js';
import type { Run } from '../model/run.js';
import { statementIn } from '../queries/statements.js';
import type { SchemaError } from '../schemas/validators.js';
import type { Environment } from './environment.js';
import { readJsonFile } from './json-file.js';
import { compileOwnSchema } from './own-schemas.js';

/** This stands in for a property's name where an error is about the record as a whole. */
const WHOLE_RECORD = '';

type Violation = Run['ownSchemaErrors'][number];
export type OwnSchemaCheck = (record: RunRecord) => Violation[];

interface OwnSchema {
  /** The schema applies to records of this kind. */
  kind: string;
  name: string;
  validate: ReturnType<typeof compileOwnSchema>;
  properties: Set<string>;
}

interface PlacedValue {
  value: unknown;
  place: Place;
}

/** Yields the property names that a schema mentions, wherever they stand in it. */
function* propertiesOf(schema: unknown): Generator<string> {
  if (typeof schema !== 'object' || !schema) return;
  for (const [key, value] of Object.entries(schema)) {
    if (key === 'required' && Array.isArray(value)) yield* value.map(String);
    if (key === 'properties' && value) yield* Object.keys(value);
    yield* propertiesOf(value);
  }
}

function readSchema({ source, cwd }: Environment, kind: string, file: string): OwnSchema {
  const shownPath = relative(cwd, file);
  const schema = readJsonFile(source, file, `The schema ${shownPath}`);
  return {
    kind,
    name: basename(file),
    validate: compileOwnSchema(schema, shownPath),
    properties: new Set(propertiesOf(schema)),
  };
}

/** Returns a record's value for a property that names one of the protocol's fields. */
function fieldValueIn(record: RunRecord, property: string): PlacedValue | undefined {
  const label = labelOf(property);
  const field = label.firmness === 'exact' ? fieldOf(label) : undefined;
  const statement = field && statementIn(record, field);
  if (!field || !statement) return undefined;
  if (FIELDS[field].kind !== 'paths') return statement;
  const paths = guaranteed(statement.paths, 'the paths of a list of files');
  return { value: paths.map(({ text }) => text), place: statement.place };
}

/** Returns a record's values under a schema's names for them, however the record spells those. */
function valuesFor(record: RunRecord, properties: Set<string>): Map<string, PlacedValue> {
  const others = record.otherPairs();
  const values = new Map<string, PlacedValue>();
  for (const property of properties) {
    const key = squash(property);
    const found =
      fieldValueIn(record, property) ??
      others.find(({ label }) => squash(wordsOfLabel(label)) === key);
    if (found) values.set(property, found);
  }
  return values;
}

const missingPropertyOf = ({ params }: SchemaError): string | undefined =>
  params.missingProperty as string | undefined;

/** Returns at most one violation for each property, and one for the record as a whole. */
function violationsOf(record: RunRecord, { name, validate, properties }: OwnSchema): Violation[] {
  const values = valuesFor(record, properties);
  const data = Object.fromEntries([...values].map(([key, { value }]) => [key, value]));
  if (validate(data)) return [];

  // An `if` error only repeats that its `then` or `else` failed.
  const errors = (validate.errors as SchemaError[]).filter(({ keyword }) => keyword !== 'if');
  const missing = [...new Set(errors.flatMap((error) => missingPropertyOf(error) ?? []))];
  const byProperty = new Map<string, Violation>();
  if (missing.length > 0) {
    const message = `${nounFor(record)} gives no ${listOf(missing, 'or')}, which ${name} asks for.`;
    byProperty.set(WHOLE_RECORD, { place: record.start, message });
  }
  for (const error of errors) {
    const [property = WHOLE_RECORD] = pointerParts(error.instancePath);
    if (missingPropertyOf(error) !== undefined || byProperty.has(property)) continue;
    const found = values.get(property);
    const subject = property === WHOLE_RECORD ? 'the record' : property;
    byProperty.set(property, {
      place: found?.place ?? record.start,
      message: `By ${name}, ${subject} ${describeSchemaError(error, found?.value)}`,
    });
  }
  return [...byProperty.values()];
}

/** Compiles the schemas that a config names, and returns a check of one record against them. */
export function ownSchemaCheck(environment: Environment, config: Config): OwnSchemaCheck {
  const schemas = Object.entries(config.schemas ?? {}).flatMap(([kind, paths]) =>
    [paths].flat().map((path) => readSchema(environment, kind, resolve(config.folder, path))),
  );
  return (record) =>
    schemas
      .filter(({ kind }) => kind === record.kind)
      .flatMap((schema) => violationsOf(record, schema));
}
