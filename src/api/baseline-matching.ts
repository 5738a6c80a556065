// Pairs findings with the entries of a baseline. A finding may point elsewhere than it did when its entry was written,
// since a missing fact points at the nearest line and the reader improves, so an entry also hides the same fault moved.
import { addTo } from '../common/collections.js';
import type { Fault } from '../engine/check-run.js';
import { type BaselineEntry, keyOf } from '../workspace/baseline-file.js';

/** What matching needs to know of the project. Files are named as entries name them. */
export interface BaselineFiles {
  entryOf: (fault: Fault) => BaselineEntry;
  /** The run that a file lies in, or else the file itself. */
  ownerOf: (file: string) => string;
  linesOf: (file: string) => string[];
}

/** The rules under which an earlier release reported what these report now. */
const FORMER_RULES: Record<string, string[]> = {
  'packet-incomplete': ['required-field', 'simulation-flag', 'path-readability-evidence'],
  'registry-mismatch': ['prompt-omits-artifact'],
  'run-blocked': [
    'packet-only',
    'prompt-only',
    'simulation-flag',
    'execution-status',
    'empty-output',
  ],
  'simulation-only': ['simulation-flag'],
};

const FIELD_OF_RULE: Record<string, string> = {
  'simulation-flag': 'simulation_only',
  'path-readability-evidence': 'path_readability_evidence',
};

/** These give a finding for each item, so another item of the same run is another fault. */
const ITEMISED = new Set([
  'synthesis-sources',
  'unaccepted-input',
  'path-missing',
  'field-conflict',
  'invalid-value',
]);

/** The entries that together listed every field that a finding lists. */
function entriesOfGap({ ruleId, about = [] }: Fault, entries: BaselineEntry[]): BaselineEntry[] {
  // The form that a packet is nearer to may change with any field that comes to be read.
  if (ruleId === 'packet-checklist') return entries;
  const listed = entries.flatMap((entry) => [
    FIELD_OF_RULE[entry.ruleId],
    ...(entry.about?.split(' ') ?? []),
  ]);
  return about.every((field) => listed.includes(field)) ? entries : [];
}

function entriesOfMoved(
  fault: Fault,
  entries: BaselineEntry[],
  files: BaselineFiles,
): BaselineEntry[] {
  const former = entries.filter(({ ruleId }) => FORMER_RULES[fault.ruleId]?.includes(ruleId));
  const own = entries.filter(({ ruleId }) => ruleId === fault.ruleId);
  if (fault.isAbsence) return entriesOfGap(fault, [...own, ...former]);
  if (former.length > 0) return former;

  const { file } = files.entryOf(fault);
  const line = files.linesOf(file)[fault.place.line - 1] ?? '';
  const same = entries.find((entry) => {
    const lines = files.linesOf(entry.file);
    // An entry at a file's title was about a gap, and hides no words that are there.
    if (entry.text === '' || lines.find((each) => each.trim())?.startsWith(entry.text))
      return false;
    if (entry.file === file && line.includes(entry.text)) return true;
    return (
      own.includes(entry) &&
      !ITEMISED.has(fault.ruleId) &&
      lines.some((each) => each.includes(entry.text))
    );
  });
  return same ? [same] : [];
}

/** The faults that no entry hides, and the entries that hide none. */
export function matchBaseline(
  entries: BaselineEntry[],
  faults: Fault[],
  files: BaselineFiles,
): { fresh: Set<Fault>; unused: BaselineEntry[] } {
  const byKey = new Map<string, BaselineEntry[]>();
  for (const entry of entries) addTo(byKey, keyOf(entry), entry);
  const fresh = new Set(faults.filter((fault) => !byKey.get(keyOf(files.entryOf(fault)))?.pop()));

  const unused = new Set([...byKey.values()].flat());
  const byOwner = new Map<string, BaselineEntry[]>();
  for (const entry of unused) addTo(byOwner, files.ownerOf(entry.file), entry);
  for (const fault of fresh) {
    const left = byOwner.get(files.ownerOf(files.entryOf(fault).file)) ?? [];
    // One entry about gaps may have listed what is now told in several findings.
    const candidates = fault.isAbsence ? left : left.filter((entry) => unused.has(entry));
    const hiding = candidates.length > 0 ? entriesOfMoved(fault, candidates, files) : [];
    if (hiding.length > 0) fresh.delete(fault);
    for (const entry of hiding) unused.delete(entry);
  }
  return { fresh, unused: [...unused] };
}
