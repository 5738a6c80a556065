import { resolve } from '../common/paths.js';
import { AGENT_NAMES } from '../model/agents.js';
import type { Config } from '../model/config.js';
import { placesOf } from '../transcripts/index.js';
import type { Environment } from '../workspace/environment.js';
import type { Options } from '../workspace/options.js';
import type { CheckOptions } from './check-options.js';

/** Returns where transcripts may be read, if they are to be read at all. */
export function transcriptFolders(
  environment: Environment,
  { transcripts, folder }: Config,
): string[] | undefined {
  const asked = environment.transcripts;
  if (asked === false) return undefined;
  // An orchestrator can edit the config, so it adds nothing to folders that the caller names.
  const configured = asked?.folders.length ? undefined : transcripts;
  if (!asked && !configured) return undefined;
  return [
    ...(asked?.usual || configured === true ? placesOf(environment, AGENT_NAMES) : []),
    ...(asked?.folders ?? []),
    ...(Array.isArray(configured) ? configured.map((path) => resolve(folder, path)) : []),
  ];
}

/** A question about a few runs uses transcripts unless told not to, and reads only theirs. */
export function withTranscriptsByDefault<Given extends Options>(
  options: Given,
): Given & CheckOptions {
  const isUsual = options.transcripts ?? (options.transcriptsDirs?.length ? undefined : true);
  return { ...options, transcripts: isUsual, corroboratesOnRequest: true };
}
