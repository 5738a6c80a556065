import { UsageError } from '../common/errors.js';
import { basename, child, dirname, isWithin, relative } from '../common/paths.js';
import { withLineFeeds } from '../common/text.js';
import type { InputDigests } from '../model/statement.js';
import { type CarrierType, FILE_NAMES } from '../model/vocabulary.js';
import { isReplyName } from '../queries/file-names.js';
import type { ProjectReader } from '../session/project-reader.js';
import type { CallerPaths } from '../workspace/caller-paths.js';
import { Digests } from '../workspace/digests.js';
import type { Environment } from '../workspace/environment.js';
import { readText, unreadableAt } from '../workspace/read-text.js';
import { digestOfReply } from '../workspace/receipts/seals.js';
import { isOwnRecord } from '../workspace/receipts/versions.js';
import { listedPath } from './names.js';
import type { SentInputs } from './templates/invocation.js';

/** A folder stands for the runs in it today, since a later run must not join these inputs. */
function runsIn(reader: ProjectReader, target: string, isForSynthesis: boolean): string[] {
  const { runRoot } = reader.project;
  const standsForRuns = isForSynthesis || (runRoot && isWithin(runRoot.path, target));
  const runs = standsForRuns ? reader.runsUnder(target) : [];
  return runs.length > 0 ? runs : [target];
}

/** Returns the files that a new run is given. A run among them stands for its result. */
export function inputFiles(
  paths: CallerPaths,
  reader: ProjectReader,
  named: readonly string[],
  isForSynthesis: boolean,
): string[] {
  const { source } = reader.environment;
  const files: string[] = [];
  for (const target of [named].flat().flatMap((path) => paths.targetsOf(path))) {
    for (const input of runsIn(reader, target, isForSynthesis)) {
      const results = [FILE_NAMES.output, FILE_NAMES.skill].map((name) => child(input, name));
      files.push(results.find((result) => source.kind(result) === 'file') ?? input);
    }
  }
  return files;
}

/** These digests show later whether an input has changed. `own` is the run's own folder. */
export function digestsOfInput(
  reader: ProjectReader,
  digests: Digests,
  path: string,
  own?: string,
): InputDigests | undefined {
  if (own !== undefined && isOwnRecord(own, path)) return undefined;
  const owner = [path, dirname(path)].find((folder) => reader.runFolders.has(folder));
  const other = owner === undefined || owner === own ? undefined : reader.readRun(owner);
  const reply = other && digestOfReply(reader.environment.source, other);
  if (reply && (path === owner || isReplyName(basename(path)))) return { sha256: reply };
  const sha256 = digests.of(path);
  return sha256 === undefined ? undefined : { sha256, reply };
}

function textToPaste({ source, cwd }: Environment, file: string): string {
  try {
    return withLineFeeds(readText(source, file));
  } catch (error) {
    throw new UsageError(
      `${relative(cwd, file)} ${unreadableAt(file, error).reason}, so it cannot be pasted. ` +
        'Give it with --context and attach it yourself.',
    );
  }
}

/** The inputs are pasted for a carrier that cannot read files. */
export function inputsToSend(
  reader: ProjectReader,
  files: string[],
  carrierType: CarrierType | undefined,
  own?: string,
): SentInputs {
  const { environment } = reader;
  const digests = new Digests(environment.source);
  const pasted = carrierType === 'external_manual_participant' ? files : [];
  const named = (file: string): string => listedPath(reader, file);
  return {
    inputs: files.map(named),
    digests: files.map((file) => digestsOfInput(reader, digests, file, own)),
    embedded: pasted.map((file) => ({ path: named(file), text: textToPaste(environment, file) })),
  };
}
