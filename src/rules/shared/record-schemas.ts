import { CLOSED_FIELDS, type Field, REQUIRED_FIELDS } from '../../model/fields.js';
import { type RunRecord, type Statement, given } from '../../model/record.js';
import { asData } from '../../model/vocabulary.js';
import { validateOutput, validatePacket, validateSkillRecord } from '../../schemas/validators.js';

export interface SchemaFaults {
  missing: Field[];
  invalid: Statement[];
}

// Notes have no schema of their own, but the words in them come from the same lists as an output's.
const VALIDATORS = {
  packet: validatePacket,
  output: validateOutput,
  skill: validateSkillRecord,
  notes: validateOutput,
};
const CHECKED = new Set([...CLOSED_FIELDS, ...Object.values(REQUIRED_FIELDS).flat()]);
const NONE: SchemaFaults = { missing: [], invalid: [] };

function validate(record: RunRecord): SchemaFaults {
  const data: Record<string, unknown> = {};
  for (const [field, statements] of record.statements) {
    if (!CHECKED.has(field)) continue;
    const statement = statements.find(({ state }) => state === 'invalid') ?? given(record, field);
    if (statement)
      data[field] =
        statement.state === 'set' && CLOSED_FIELDS.includes(field) ? asData(statement.value) : statement.value;
  }
  const validator = VALIDATORS[record.kind];
  if (validator(data)) return NONE;

  const errors = validator.errors ?? [];
  const invalidFields = new Set(
    errors.filter(({ instancePath }) => instancePath).map(({ instancePath }) => instancePath.slice(1) as Field),
  );
  return {
    missing:
      record.kind === 'notes'
        ? []
        : errors.flatMap(({ params }) => (params.missingProperty as Field | undefined) ?? []),
    invalid: [...invalidFields].flatMap((field) =>
      record.statements.get(field)!.filter(({ state }) => state === 'invalid'),
    ),
  };
}

const known = new WeakMap<RunRecord, SchemaFaults>();

/** What a record's schema finds missing, or outside a closed list. */
export function schemaFaultsOf(record: RunRecord): SchemaFaults {
  let faults = known.get(record);
  if (!faults) known.set(record, (faults = validate(record)));
  return faults;
}
