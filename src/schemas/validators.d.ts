// The build compiles schemas/*.json to validators.js, so that a lint does not have to load ajv's compiler.
export interface SchemaError {
  keyword: string;
  instancePath: string;
  params: Record<string, unknown>;
  propertyName?: string;
  message?: string;
}

export interface Validator {
  (data: unknown): boolean;
  errors?: SchemaError[] | null;
}

export const validateRegistry: Validator;
export const validateConfig: Validator;
export const validatePacket: Validator;
export const validateSkillRecord: Validator;
export const validateBaseline: Validator;
