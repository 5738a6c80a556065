// These functions tell what a file is from its name.
import { basename } from '../common/paths.js';
import {
  BASELINE_FILE,
  CONFIG_FILE,
  FILE_NAMES,
  type FileRole,
  RESULT_ROLES,
} from '../model/vocabulary.js';

const CANT_FILE = /\.cant$/i;
const ARTIFACT_FILE = /\.(?:prompt|agent|skill|runtime)\.md$|\.cant$|(?:^|[/\\])skill\.md$/i;
const AGENT_FILE = /\.(?:agent|prompt)\.md$|\.cant$/i;

const ROLE_BY_NAME = new Map(
  Object.entries(FILE_NAMES).map(([role, name]) => [name.toLowerCase(), role as FileRole]),
);

export const roleOfFile = (name: string): FileRole | undefined =>
  ROLE_BY_NAME.get(name.toLowerCase());

export const hasRole = (path: string): boolean => roleOfFile(basename(path)) !== undefined;

export function isResultName(name: string): boolean {
  const role = roleOfFile(name);
  return RESULT_ROLES.some((each) => each === role);
}

export const isSettingsName = (name: string): boolean =>
  name === CONFIG_FILE || name === BASELINE_FILE;

export const isArtifactFile = (path: string): boolean => ARTIFACT_FILE.test(path);

export const isCantFile = (path: string): boolean => CANT_FILE.test(path);

/** The file's name says that it defines an agent, whatever type the registry gives it. */
export const isAgentFile = (path: string): boolean => AGENT_FILE.test(path);
