// These functions tell what a file is from its name.
import { basename } from '../common/paths.js';
import {
  BASELINE_FILE,
  CONFIG_FILE,
  FILE_NAMES,
  type FileRole,
  LATER_TURNS,
  type LaterTurn,
  RESULT_ROLES,
} from '../model/vocabulary.js';

const CANT_FILE = /\.cant$/i;
const ARTIFACT_FILE = /\.(?:prompt|agent|skill|runtime)\.md$|\.cant$|(?:^|[/\\])skill\.md$/i;
const AGENT_FILE = /\.(?:agent|prompt)\.md$|\.cant$/i;
const TURN_PROMPT = /^prompt-to-send\.\d+-([a-z-]+)\.md$/;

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

/** Another run knows these two by their content without the metadata. */
export function isReplyName(name: string): boolean {
  const role = roleOfFile(name);
  return role === 'output' || role === 'skill';
}

export const turnPromptName = (number: number, turn: LaterTurn): string =>
  `prompt-to-send.${number}-${turn}.md`;

/** Returns the kind of turn that a file is the prompt of, if it is one. */
export function turnPromptOf(name: string): LaterTurn | undefined {
  const word = TURN_PROMPT.exec(name)?.[1];
  return LATER_TURNS.find((turn) => turn === word);
}

export const isSettingsName = (name: string): boolean =>
  name === CONFIG_FILE || name === BASELINE_FILE;

export const isArtifactFile = (path: string): boolean => ARTIFACT_FILE.test(path);

export const isCantFile = (path: string): boolean => CANT_FILE.test(path);

/** The file's name says that it defines an agent, whatever type the registry gives it. */
export const isAgentFile = (path: string): boolean => AGENT_FILE.test(path);

const RECEIPT_NAME = /^ccpelint-receipt\./i;

export const isRetiredReceiptName = (name: string): boolean =>
  RECEIPT_NAME.test(name) && !roleOfFile(name);
