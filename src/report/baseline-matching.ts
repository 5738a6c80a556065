// This pairs findings with the entries of a baseline. A finding may have moved since its entry was
// written, because a missing fact points at the nearest line and because the reader improves. So an
// entry that matches nothing exactly may still hide the same finding at another place in its run.
import { addTo } from '../common/collections.js';
import type { Finding } from '../model/finding.js';
import { ruleNamed } from '../rules/index.js';
import type { BaselineRole } from '../rules/roles.js';
import { type BaselineEntry, keyOf } from '../workspace/baseline-file.js';

/** Matching needs to know this much of a project. Files are named as entries name them. */
export interface BaselineFiles {
  entryOf: (finding: Finding) => BaselineEntry;
  /** Returns the run that a file lies in, or else the file itself. */
  ownerOf: (file: string) => string;
  linesOf: (file: string) => string[];
}

const roleOf = (ruleId: string): BaselineRole => ruleNamed(ruleId)?.baseline ?? {};

/** Returns the entries if together they list every gap that a finding lists. */
function entriesOfGap({ ruleId, about = [] }: Finding, entries: BaselineEntry[]): BaselineEntry[] {
  if (roleOf(ruleId).listsChangingGaps) return entries;
  const listed = entries.flatMap((entry) => [
    roleOf(entry.ruleId).field,
    ...(entry.about?.split(' ') ?? []),
  ]);
  return about.every((field) => listed.includes(field)) ? entries : [];
}

function quotesSameWords(entry: BaselineEntry, finding: Finding, files: BaselineFiles): boolean {
  const lines = files.linesOf(entry.file);
  // An entry at a file's title was about a gap, so it hides no words that are there.
  const title = lines.find((line) => line.trim());
  if (entry.text === '' || title?.startsWith(entry.text)) return false;
  const isSameFile = entry.file === files.entryOf(finding).file;
  if (isSameFile && lines[finding.place.line - 1]?.includes(entry.text)) return true;
  if (entry.ruleId !== finding.ruleId || roleOf(finding.ruleId).isItemised) return false;
  return lines.some((line) => line.includes(entry.text));
}

function entriesOfMoved(
  finding: Finding,
  entries: BaselineEntry[],
  files: BaselineFiles,
): BaselineEntry[] {
  const formerly: string[] = roleOf(finding.ruleId).formerly ?? [];
  const former = entries.filter(({ ruleId }) => formerly.includes(ruleId));
  const own = entries.filter(({ ruleId }) => ruleId === finding.ruleId);
  if (finding.isAbsence) return entriesOfGap(finding, [...own, ...former]);
  if (former.length > 0) return former;
  const same = entries.find((entry) => quotesSameWords(entry, finding, files));
  return same ? [same] : [];
}

/** Returns the findings that no entry hides, and the entries that hide none. */
export function matchBaseline(
  entries: BaselineEntry[],
  findings: Finding[],
  files: BaselineFiles,
): { fresh: Set<Finding>; unused: BaselineEntry[] } {
  const byKey = new Map<string, BaselineEntry[]>();
  for (const entry of entries) addTo(byKey, keyOf(entry), entry);
  const fresh = new Set<Finding>();
  for (const finding of findings) {
    const exact = byKey.get(keyOf(files.entryOf(finding)))?.pop();
    if (!exact) fresh.add(finding);
  }

  const unused = new Set([...byKey.values()].flat());
  const byOwner = new Map<string, BaselineEntry[]>();
  for (const entry of unused) addTo(byOwner, files.ownerOf(entry.file), entry);
  for (const finding of fresh) {
    const left = byOwner.get(files.ownerOf(files.entryOf(finding).file)) ?? [];
    // One entry may list gaps that several findings report, so it can be used more than once.
    const candidates = finding.isAbsence ? left : left.filter((entry) => unused.has(entry));
    const hiding = entriesOfMoved(finding, candidates, files);
    if (hiding.length > 0) fresh.delete(finding);
    for (const entry of hiding) unused.delete(entry);
  }
  return { fresh, unused: [...unused] };
}
