// The build compiles the schemas to validators.js, so that no lint spends time on that.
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
export const validateReceipt: Validator;
export const validateApproval: Validator;
