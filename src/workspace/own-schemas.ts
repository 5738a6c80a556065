import { Ajv, type AnySchemaObject, type ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { UsageError, messageOf } from '../common/errors.js';

function compilerFor(schema: unknown): typeof Ajv {
  const draft = String((schema as AnySchemaObject | null)?.$schema ?? '');
  if (draft.includes('2020-12')) return Ajv2020;
  return draft.includes('2019-09') ? Ajv2019 : Ajv;
}

/** A record's values are text, so they are coerced to the types that the schema asks for. */
export function compileOwnSchema(schema: unknown, name: string): ValidateFunction {
  const Compiler = compilerFor(schema);
  try {
    const ajv = new Compiler({
      allErrors: true,
      strict: false,
      coerceTypes: 'array',
      validateFormats: false,
      logger: false,
    });
    return ajv.compile(
      typeof schema === 'object'
        ? { ...schema, $schema: undefined, $async: undefined }
        : (schema as boolean),
    );
  } catch (error) {
    throw new UsageError(`${name} is not a usable JSON Schema: ${messageOf(error)}.`);
  }
}
