import { listOf, quote } from '../common/text.js';
import type { SchemaError } from '../schemas/validators.js';
import { didYouMean } from './nearest.js';

const TYPE_NAMES: Record<string, string> = {
  boolean: 'true or false',
  object: 'a map of names to values',
  array: 'a list',
  string: 'text',
};

/** Splits a JSON pointer, such as `/rules/0`, into its keys. */
export const pointerParts = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));

/** Says what is wrong with a value, in words that are meant to follow the value's name. */
export function describeSchemaError(
  { keyword, params, message }: SchemaError,
  value: unknown,
): string {
  const found =
    typeof value === 'object' || value === undefined ? '' : `is ${quote(String(value))}, but `;
  if (keyword === 'enum' || keyword === 'const') {
    const allowed = ((params.allowedValues ?? [params.allowedValue]) as unknown[]).map(String);
    const hint = allowed.length > 1 && found ? didYouMean(String(value), allowed) : '';
    return `${found}must be ${listOf(allowed, 'or')}.${hint}`;
  }
  if (keyword === 'type') {
    const types = [params.type as string | string[]].flat().filter((type) => type !== 'null');
    const names = types.map((type) => TYPE_NAMES[type] ?? `a ${type}`);
    return `${found}must be ${listOf(names, 'or')}.`;
  }
  if (keyword === 'pattern') return `${found}must match ${String(params.pattern)}.`;
  return `${found}${message ?? 'is not allowed'}.`;
}

export function valueAt(data: unknown, pointer: string): unknown {
  let value = data;
  for (const key of pointerParts(pointer))
    value = (value as Record<string, unknown> | undefined)?.[key];
  return value;
}
