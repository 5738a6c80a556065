import { UsageError, guaranteed } from '../common/errors.js';
import { child, dirname, relative, resolve, upwardFrom } from '../common/paths.js';
import { quote } from '../common/text.js';
import { didYouMean } from '../messages/nearest.js';
import { describeSchemaError, pointerParts, valueAt } from '../messages/schema-messages.js';
import { CONFIG_KEYS, type Config, type ConfigFile } from '../model/config.js';
import { CONFIG_FILE } from '../model/vocabulary.js';
import { type SchemaError, validateConfig } from '../schemas/validators.js';
import { readJsonFile } from './json-file.js';
import type { FileSource } from './source.js';

const SCHEMA_KEYS = ['packet', 'output', 'skill'];
const OVERRIDE_KEYS = ['files', 'rules'];
const STAGE_KEYS = ['require', 'approval', 'accept'];

/** Describes a key under `fields` or `rules` that names no field or rule. */
function describeUnknownName(name: string, where: string, allowed: string[]): string {
  const [noun, list] =
    where === 'fields' ? ['field', 'schemas/packet.schema.json'] : ['rule', '`ccpelint rules`'];
  const hint = didYouMean(name, allowed) || ` ${list} lists them.`;
  return `there is no ${noun} ${quote(name)}.${hint}`;
}

function settingsKnownIn(where: string): string[] {
  if (where === '') return CONFIG_KEYS;
  if (where.startsWith('stages.')) return STAGE_KEYS;
  return where === 'schemas' ? SCHEMA_KEYS : OVERRIDE_KEYS;
}

function describeUnknownSetting(key: string, where: string): string {
  const known = settingsKnownIn(where);
  const hint = didYouMean(key, known) || ` Known here: ${known.join(', ')}.`;
  return `there is no setting ${quote(where ? `${where}.${key}` : key)}.${hint}`;
}

function describe(error: SchemaError, data: unknown): string {
  const { keyword, params, instancePath, propertyName } = error;
  const where = pointerParts(instancePath).join('.');
  if (propertyName !== undefined)
    return describeUnknownName(propertyName, where, params.allowedValues as string[]);
  if (keyword === 'additionalProperties')
    return describeUnknownSetting(params.additionalProperty as string, where);
  if (where === 'registry') return 'registry must be the path of a registry file, or false.';
  return `${where || 'the config'} ${describeSchemaError(error, valueAt(data, instancePath))}`;
}

export function checkedConfig(data: unknown, folder: string, name: string, file?: string): Config {
  if (validateConfig(data)) return { ...(data as ConfigFile), folder, file };
  const error = guaranteed(validateConfig.errors?.[0], 'the error in an invalid config');
  throw new UsageError(`${name}: ${describe(error, data)}`);
}

export function readConfig(source: FileSource, file: string, cwd: string): Config {
  const name = relative(cwd, file);
  return checkedConfig(readJsonFile(source, file, name) ?? {}, dirname(file), name, file);
}

/** Returns the config in a folder, or else the nearest one above it. */
export function findConfig(source: FileSource, start: string, cwd: string): Config | undefined {
  for (const folder of upwardFrom(start)) {
    const file = child(folder, CONFIG_FILE);
    if (source.kind(file) !== 'missing') return readConfig(source, file, cwd);
  }
  return undefined;
}

export const schemaFilesOf = ({ schemas = {}, folder }: Config): string[] =>
  Object.values(schemas)
    .flat()
    .map((path) => resolve(folder, path));
