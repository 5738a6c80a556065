// The schemas are written with these few words.
import { BOOLEANS } from '../src/model/vocabulary.js';

export type Schema = Record<string, unknown>;

export const text = { type: 'string' };
export const texts = { type: 'array', items: text };
export const textOrTexts = { type: ['string', 'array'], items: text };
export const optionalText = { type: ['string', 'null'] };
export const flag = { type: 'boolean' };
export const amount = { type: 'integer', minimum: 0 };
export const position = { type: 'integer', minimum: 1 };
export const listOf = (items: Schema): Schema => ({ type: 'array', items });
export const object = (properties: Schema, optional: Schema = {}): Schema => ({
  type: 'object',
  required: Object.keys(properties),
  properties: { ...properties, ...optional },
});
export const closed = (schema: Schema): Schema => ({ ...schema, additionalProperties: false });
export const about = (description: string, schema: Schema): Schema => ({ description, ...schema });
export const wordFrom = (words: readonly string[]): Schema =>
  words === BOOLEANS ? { type: 'boolean' } : { enum: words };
export const document = (title: string, schema: Schema): Schema => ({
  $schema: 'http://json-schema.org/draft-07/schema#',
  title,
  ...schema,
});

const check = object(
  { result: { enum: ['passed', 'failed', 'unverified'] }, reason: text },
  { file: text, line: position },
);
export const corroboration = { enum: ['corroborated', 'contradicted', 'unverified'] };
export const transcriptChecks = object(
  { found: check, separate: check, gotArtifact: check, producedContent: check },
  { gotInputs: check, notOperator: check },
);
