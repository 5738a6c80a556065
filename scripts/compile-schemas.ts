import { writeFileSync } from 'node:fs';
import { Ajv, type SchemaObject } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { PACKET_FIELDS, SKILL_RECORD_FIELDS } from '../src/model/fields.js';
import { SCHEMAS } from './schemas.js';

const VALIDATORS = {
  validateRegistry: 'registry',
  validateConfig: 'config',
  validatePacket: 'packet',
  validateSkillRecord: 'skill-record',
  validateBaseline: 'baseline',
  validateReceipt: 'receipt',
  validateApproval: 'approval',
};

/** The published schemas ask for the least that a record needs, and a lint also for the rest. */
const COMPLETE: Record<string, SchemaObject> = {
  packet: { required: PACKET_FIELDS },
  'skill-record': { required: SKILL_RECORD_FIELDS },
};

/** Compiles the schemas to plain functions, so that no lint spends time on that. */
export function compileSchemas(): void {
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    strictRequired: false,
    messages: false,
    code: { source: true, esm: true },
  });
  for (const name of Object.values(VALIDATORS)) {
    ajv.addSchema({ ...SCHEMAS[name], ...COMPLETE[name] }, name);
  }
  writeFileSync('src/schemas/validators.js', standalone.default(ajv, VALIDATORS));
}
