import { resolve } from '../common/paths.js';
import type { Config } from '../model/config.js';
import { usualFolders } from '../transcripts/index.js';
import type { Environment } from '../workspace/environment.js';

/** Where transcripts may be read. They are private, so by default that is nowhere. */
export function transcriptFolders(
  { transcripts: asked, variables, cwd, home }: Environment,
  { transcripts, folder }: Config,
): string[] | undefined {
  // An orchestrator can edit the config, so it adds nothing to folders that the caller names.
  const configured = asked?.folders.length ? undefined : transcripts;
  if (!asked && !configured) return undefined;
  return [
    ...(asked?.usual || configured === true ? usualFolders(variables, cwd, home) : []),
    ...(asked?.folders ?? []),
    ...(Array.isArray(configured) ? configured.map((path) => resolve(folder, path)) : []),
  ];
}
