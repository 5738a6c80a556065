import { readFileSync, writeFileSync } from 'node:fs';
import { Ajv, type AnySchema } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

const VALIDATORS = {
  validateRegistry: 'registry',
  validateConfig: 'config',
  validatePacket: 'packet',
  validateSkillRecord: 'skill-record',
  validateBaseline: 'baseline',
};

/** Compiles schemas/ to plain functions, so that a lint pays nothing to load ajv. */
export function compileSchemas(): void {
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    strictRequired: false,
    messages: false,
    code: { source: true, esm: true },
  });
  for (const name of Object.values(VALIDATORS)) {
    ajv.addSchema(JSON.parse(readFileSync(`schemas/${name}.schema.json`, 'utf8')) as AnySchema, name);
  }
  writeFileSync('src/schemas/validators.js', standalone.default(ajv, VALIDATORS));
}
