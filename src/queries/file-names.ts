// These functions tell what a file is from its name.
import { BASELINE_FILE, CONFIG_FILE, FILE_NAMES, type FileRole } from '../model/vocabulary.js';

const CANT_FILE = /\.cant$/i;
const AGENT_FILE = /\.(?:agent|prompt)\.md$|\.cant$/i;

const ROLE_BY_NAME = new Map(
  Object.entries(FILE_NAMES).map(([role, name]) => [name.toLowerCase(), role as FileRole]),
);

export const roleOfFile = (name: string): FileRole | undefined =>
  ROLE_BY_NAME.get(name.toLowerCase());

/** These files hold what a run produced, so whoever takes one as input relies on that run. */
const RESULT_FILES: readonly (FileRole | undefined)[] = ['output', 'skill', 'report', 'plan'];

export const isResultName = (name: string): boolean => RESULT_FILES.includes(roleOfFile(name));

export const isSettingsName = (name: string): boolean =>
  name === CONFIG_FILE || name === BASELINE_FILE;

export const isCantFile = (path: string): boolean => CANT_FILE.test(path);

/** The file's name says that it defines an agent, whatever type the registry gives it. */
export const isAgentFile = (path: string): boolean => AGENT_FILE.test(path);
