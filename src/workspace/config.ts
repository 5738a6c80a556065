import { UsageError } from '../common/errors.js';
import { child, dirname, relative, upwardFrom } from '../common/paths.js';
import { quote } from '../common/text.js';
import { didYouMean } from '../messages/nearest.js';
import { describeSchemaError, pointerParts, valueAt } from '../messages/schema-messages.js';
import { CONFIG_KEYS, type Config, type ConfigFile } from '../model/config.js';
import { CONFIG_FILE } from '../model/vocabulary.js';
import { type SchemaError, validateConfig } from '../schemas/validators.js';
import { readJsonFile } from './json-file.js';
import type { FileSource } from './source.js';

function describe(error: SchemaError, data: unknown): string {
  const { keyword, params, instancePath, propertyName } = error;
  const where = pointerParts(instancePath).join('.');
  if (propertyName !== undefined) {
    const [noun, list] =
      where === 'fields' ? ['field', 'schemas/packet.schema.json'] : ['rule', '`ccpelint rules`'];
    return `there is no ${noun} ${quote(propertyName)}.${didYouMean(propertyName, params.allowedValues as string[]) || ` ${list} lists them.`}`;
  }
  if (keyword === 'additionalProperties') {
    const key = params.additionalProperty as string;
    const known =
      where === ''
        ? CONFIG_KEYS
        : where === 'schemas'
          ? ['packet', 'output', 'skill']
          : ['files', 'rules'];
    return `there is no setting ${quote(where ? `${where}.${key}` : key)}.${didYouMean(key, known) || ` Known here: ${known.join(', ')}.`}`;
  }
  if (where === 'registry') return 'registry must be the path of a registry file, or false.';
  return `${where || 'the config'} ${describeSchemaError(error, valueAt(data, instancePath))}`;
}

export function checkedConfig(data: unknown, folder: string, name: string, file?: string): Config {
  if (!validateConfig(data))
    throw new UsageError(`${name}: ${describe(validateConfig.errors![0]!, data)}`);
  return { ...(data as ConfigFile), folder, file };
}

export function readConfig(source: FileSource, file: string, cwd: string): Config {
  const name = relative(cwd, file);
  return checkedConfig(readJsonFile(source, file, name) ?? {}, dirname(file), name, file);
}

/** The config in a folder or the nearest one above it. */
export function findConfig(source: FileSource, start: string, cwd: string): Config | undefined {
  for (const folder of upwardFrom(start)) {
    const file = child(folder, CONFIG_FILE);
    if (source.kind(file) !== 'missing') return readConfig(source, file, cwd);
  }
  return undefined;
}
