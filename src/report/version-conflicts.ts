// Required participants count as one panel only if they reviewed the same thing.
import type { VersionConflict } from '../model/gate.js';
import type { ShowPath } from '../model/place.js';
import type { RunSummary } from '../model/run-summary.js';
import { filesTakenBy } from '../queries/stages.js';

export interface Review {
  run: RunSummary;
  /** Returns the run, and then the runs that it has superseded. */
  rounds: () => RunSummary[];
}

/** Returns the digests that each participant's runs have for each input. */
function versionsByInput(reviews: Review[]): Map<string, Map<string, Set<string>>> {
  const byInput = new Map<string, Map<string, Set<string>>>();
  for (const { run } of reviews) {
    const { participantId = '', versions } = run;
    for (const { path, sha256, rewrittenTo } of versions) {
      if (sha256 === undefined) continue;
      const takers = byInput.get(path) ?? new Map<string, Set<string>>();
      const digests = takers.get(participantId) ?? new Set<string>();
      digests.add(sha256).add(rewrittenTo ?? sha256);
      byInput.set(path, takers.set(participantId, digests));
    }
  }
  return byInput;
}

function conflictsOfDigests(reviews: Review[]): VersionConflict[] {
  const conflicts: VersionConflict[] = [];
  for (const [input, takers] of versionsByInput(reviews)) {
    const [first = [], ...others] = takers.values();
    const isShared = (digest: string): boolean => others.every((digests) => digests.has(digest));
    if (![...first].some(isShared)) conflicts.push({ input, participants: [...takers.keys()] });
  }
  return conflicts;
}

/** A draft may be saved under a new name. One participant has then moved on, and another not. */
function conflictsOfNames(reviews: Review[]): VersionConflict[] {
  const filesOf = new Map<string, Set<string>>();
  for (const { run } of reviews) {
    const { participantId = '' } = run;
    const files = filesOf.get(participantId) ?? new Set();
    for (const path of filesTakenBy([run])) files.add(path);
    filesOf.set(participantId, files);
  }

  const conflicts: VersionConflict[] = [];
  for (const { run, rounds } of reviews) {
    const { participantId = '' } = run;
    const own = filesOf.get(participantId) ?? new Set();
    const dropped = [...filesTakenBy(rounds())].filter((path) => !own.has(path));
    for (const [other, files] of filesOf) {
      const input = dropped.find((path) => files.has(path));
      if (input === undefined) continue;
      const before = filesTakenBy(rounds().filter((round) => filesTakenBy([round]).has(input)));
      const added = [...filesTakenBy([run])].filter((path) => !before.has(path));
      if (added.length > 0 && !added.some((path) => files.has(path)))
        conflicts.push({ input, participants: [participantId, other] });
    }
  }
  return conflicts;
}

export function versionConflictsAmong(reviews: Review[], show: ShowPath): VersionConflict[] {
  const all = [...conflictsOfNames(reviews), ...conflictsOfDigests(reviews)];
  const byInput = new Map(all.map((conflict) => [conflict.input, conflict]));
  return [...byInput.values()].map((conflict) => ({ ...conflict, input: show(conflict.input) }));
}
