import { listOf, quote } from '../common/text.js';
import type { SchemaError } from '../schemas/validators.js';
import { didYouMean } from './nearest.js';

const TYPE_NAMES: Record<string, string> = {
  boolean: 'true or false',
  object: 'a map of names to values',
  array: 'a list',
  string: 'text',
};

export const pointerParts = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));

/** Says what is wrong with a value in the user's terms; it follows the value's name. */
export function describeSchemaError(
  { keyword, params, message }: SchemaError,
  value: unknown,
): string {
  const found =
    typeof value === 'object' || value === undefined ? '' : `is ${quote(String(value))}, but `;
  if (keyword === 'enum' || keyword === 'const') {
    const allowed = ((params.allowedValues ?? [params.allowedValue]) as unknown[]).map(String);
    return `${found}must be ${listOf(allowed, 'or')}.${allowed.length > 1 && found ? didYouMean(String(value), allowed) : ''}`;
  }
  if (keyword === 'type') {
    const types = [params.type as string | string[]].flat().filter((type) => type !== 'null');
    return `${found}must be ${listOf(
      types.map((type) => TYPE_NAMES[type] ?? `a ${type}`),
      'or',
    )}.`;
  }
  if (keyword === 'pattern') return `${found}must match ${String(params.pattern)}.`;
  return `${found}${message ?? 'is not allowed'}.`;
}

export const valueAt = (data: unknown, pointer: string): unknown =>
  pointerParts(pointer).reduce(
    (value, part) => (value as Record<string, unknown> | undefined)?.[part],
    data,
  );
