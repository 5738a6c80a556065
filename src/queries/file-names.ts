// These functions tell what a file is from its name.
import { FILE_NAMES, type FileRole } from '../model/vocabulary.js';

const ROLE_BY_NAME = new Map(
  Object.entries(FILE_NAMES).map(([role, name]) => [name.toLowerCase(), role as FileRole]),
);

export const roleOfFile = (name: string): FileRole | undefined =>
  ROLE_BY_NAME.get(name.toLowerCase());

/** Taking one of these as input is taking what the run produced. */
const RESULT_FILES: readonly (FileRole | undefined)[] = ['output', 'skill', 'report', 'plan'];

export const isResultName = (name: string): boolean => RESULT_FILES.includes(roleOfFile(name));

export const isCantFile = (path: string): boolean => /\.cant$/i.test(path);

/** The file's name says that it defines an agent, whatever type the registry gives it. */
export const isAgentFile = (path: string): boolean => /\.(?:agent|prompt)\.md$|\.cant$/i.test(path);
