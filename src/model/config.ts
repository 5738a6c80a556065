import type { Field } from './fields.js';

export const RULE_SETTINGS = ['off', 'warn', 'error'] as const;
export type RuleSettings = Record<string, (typeof RULE_SETTINGS)[number]>;

/** What `gate --accept` can let pass besides a formal, current run. */
export const ACCEPTABLE = ['synthesis', 'stale'] as const;

/** A stage is done when a gate with these demands says yes. */
export interface StageSettings {
  require?: string[];
  approval?: boolean;
  accept?: (typeof ACCEPTABLE)[number][];
}

/** This is the shape of `.ccpelintrc.json`. Its paths and globs are relative to its folder. */
export interface ConfigFile {
  $schema?: string;
  rules?: RuleSettings;
  overrides?: { files: string | string[]; rules: RuleSettings }[];
  ignore?: string[];
  registry?: string | false;
  ccpeRoot?: string;
  pathMap?: Record<string, string>;
  transcripts?: boolean | string[];
  /** A project lists its own labels here, under the field that they stand for. */
  fields?: Partial<Record<Field, string | string[]>>;
  schemas?: Partial<Record<'packet' | 'output' | 'skill', string | string[]>>;
  stages?: Record<string, StageSettings>;
}

export const CONFIG_KEYS = [
  'rules',
  'overrides',
  'ignore',
  'registry',
  'ccpeRoot',
  'pathMap',
  'schemas',
  'transcripts',
  'fields',
  'stages',
];

export interface Config extends ConfigFile {
  folder: string;
  file?: string;
}
