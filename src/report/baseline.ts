import { UsageError } from '../common/errors.js';
import { child, isWithin, relative, resolve } from '../common/paths.js';
import { YAML_FILE } from '../common/patterns.js';
import type { JudgedRun, Judgement } from '../engine/judge.js';
import type { Finding } from '../model/finding.js';
import { BASELINE_FILE } from '../model/vocabulary.js';
import { hasNeed, ruleNamed } from '../rules/index.js';
import type { OpenProjects } from '../session/open-projects.js';
import type { Selection } from '../session/selection.js';
import { type BaselineEntry, readBaseline } from '../workspace/baseline-file.js';
import { type BaselineFiles, matchBaseline } from './baseline-matching.js';
import { type ShownFinding, shownIn } from './shown.js';
import { SourceLines } from './source-lines.js';

/** An entry quotes no more than this of the text that its finding points at. */
const MAX_TEXT_LENGTH = 160;

interface Applied {
  /** The baseline does not hold these findings. */
  fresh: ShownFinding[];
  stale: BaselineEntry[];
}

function baselineFilesOf({ reader, judgement: { project, tree } }: Selection): BaselineFiles {
  const lines = new SourceLines(reader.environment.source);
  return {
    entryOf({ ruleId, place, about }) {
      const line = lines.of(place.file)[place.line - 1] ?? '';
      return {
        file: relative(project.root, place.file).normalize('NFC'),
        ruleId,
        text: line.slice(place.column - 1, place.endColumn - 1).slice(0, MAX_TEXT_LENGTH),
        about: about?.join(' '),
      };
    },
    ownerOf: (file) => tree.runAt(resolve(project.root, file))?.path ?? file,
    linesOf: (file) => lines.of(resolve(project.root, file)),
  };
}

const baselineFileOf = ({ reader }: Selection): string => child(reader.root, BASELINE_FILE);

function storedEntries(projects: OpenProjects, selection: Selection): BaselineEntry[] | undefined {
  const file = baselineFileOf(selection);
  return readBaseline(selection.reader.environment.source, file, projects.show(file));
}

/** Tells whether the rule of an entry could have found it on this machine. */
function couldBeFound(entry: BaselineEntry, judgement: Judgement, run?: JudgedRun): boolean {
  const { project, findings } = judgement;
  const rule = ruleNamed(entry.ruleId);
  if (!rule) return true;
  if (rule.baseline?.isAboutMachine) return false;
  const isOwnFault = (each: Finding): boolean => each.ruleId === rule.id && !!each.isInternalFault;
  if (findings.some(isOwnFault) || run?.findings.some(isOwnFault)) return false;
  // Without the CCPE root, such a rule cannot find what it once found in a run or the registry.
  const isBlind = project.ccpeRoot?.state === 'unreachable' && hasNeed(rule, 'ccpe-root');
  if (isBlind && (run || YAML_FILE.test(entry.file))) return false;
  if (!run) return true;
  if (hasNeed(rule, 'transcripts') && !run.summary.corroboration) return false;
  return !run.unchecked.includes(rule.id);
}

/** An entry that matched nothing is stale only if it was really looked for. */
function staleAmong(unused: BaselineEntry[], selection: Selection): BaselineEntry[] {
  const { project, tree, runs } = selection.judgement;
  const linted = new Set(selection.runs.map(({ summary }) => summary.path));
  return unused.filter((entry) => {
    const path = resolve(project.root, entry.file);
    const run = runs.get(tree.runAt(path)?.path ?? '');
    const wasLinted = run
      ? linted.has(run.summary.path)
      : selection.targets.some((target) => isWithin(target, path));
    return wasLinted && couldBeFound(entry, selection.judgement, run);
  });
}

/** An internal fault is never stored or hidden, since it says nothing about the project. */
const storableAmong = (shown: ShownFinding[]): Finding[] =>
  shown.map(({ finding }) => finding).filter(({ isInternalFault }) => !isInternalFault);

/** Returns nothing for a project that has no baseline. */
export function applyBaseline(
  projects: OpenProjects,
  selection: Selection,
  shown: ShownFinding[],
): Applied | undefined {
  const entries = storedEntries(projects, selection);
  if (!entries) return undefined;
  const files = baselineFilesOf(selection);
  const { fresh, unused } = matchBaseline(entries, storableAmong(shown), files);
  return {
    fresh: shown.filter(({ finding }) => finding.isInternalFault ?? fresh.has(finding)),
    stale: staleAmong(unused, selection),
  };
}

export interface NextBaseline {
  file: string;
  entries: BaselineEntry[];
  pruned: number;
}

/** Returns the baseline that would hold every finding of today. */
export function fullBaseline(selection: Selection): NextBaseline {
  const { entryOf } = baselineFilesOf(selection);
  const findings = shownIn(selection).findings.map(({ finding }) => finding);
  // What a broken rule would have found is unknown, so its stored entries would be lost.
  const internalFault = findings.find(({ isInternalFault }) => isInternalFault);
  if (internalFault)
    throw new UsageError(`${internalFault.message}. The baseline was not changed.`);
  const entries = findings.map(entryOf);
  return { file: baselineFileOf(selection), entries, pruned: 0 };
}

/** Returns the stored baseline without its stale entries, if there is one. */
export function prunedBaseline(
  projects: OpenProjects,
  selection: Selection,
): NextBaseline | undefined {
  const stored = storedEntries(projects, selection);
  if (!stored) return undefined;
  const files = baselineFilesOf(selection);
  const { unused } = matchBaseline(stored, storableAmong(shownIn(selection).findings), files);
  const stale = new Set(staleAmong(unused, selection));
  const entries = stored.filter((entry) => !stale.has(entry));
  return { file: baselineFileOf(selection), entries, pruned: stale.size };
}
