import { UsageError } from '../common/errors.js';
import { child, isWithin, relative, resolve } from '../common/paths.js';
import type { Fault } from '../engine/check-run.js';
import { BASELINE_FILE } from '../model/vocabulary.js';
import { type BaselineEntry, baselineText, readBaseline } from '../workspace/baseline-file.js';
import { replaceFile } from '../workspace/write.js';
import { matchBaseline } from './baseline-matching.js';
import { Linter, type Selection } from './linter.js';
import { type Options, requireDisk } from './options.js';
import { type ShownFault, shownIn } from './shown.js';

const MAX_TEXT_LENGTH = 160;
/** Whether these fire depends on the machine having the CCPE root. */
const NEEDS_CCPE_ROOT = /^(?:artifact-|ccpe-file-|native-agent-|prompt-omits-|path-missing)/;

function entryOf(linter: Linter, root: string, { ruleId, place, about }: Fault): BaselineEntry {
  const text = (linter.sourceLine(place.file, place.line) ?? '').slice(
    place.column - 1,
    place.endColumn - 1,
  );
  return {
    file: relative(root, place.file).normalize('NFC'),
    ruleId,
    text: text.slice(0, MAX_TEXT_LENGTH),
    about: about?.join(' '),
  };
}

const fileOf = ({ session }: Selection): string => child(session.projectFolder.root, BASELINE_FILE);

function entriesOf(linter: Linter, selection: Selection): BaselineEntry[] | undefined {
  return readBaseline(linter.environment.source, fileOf(selection), linter.show(fileOf(selection)));
}

/** Whether an entry that matched nothing was really looked for: its file was linted, by a rule that could run here. */
function staleness({ judgement, runs, targets }: Selection): (entry: BaselineEntry) => boolean {
  const { project, tree } = judgement;
  const linted = new Set(runs.map(({ facts }) => facts.path));
  return ({ file, ruleId }) => {
    const path = resolve(project.root, file);
    const run = judgement.runs.get(tree.runAt(path)?.path ?? '');
    if (run ? !linted.has(run.facts.path) : !targets.some((target) => isWithin(target, path)))
      return false;
    if (
      ruleId === 'ccpe-root-unreachable' ||
      (project.ccpeRoot?.state === 'unreachable' &&
        NEEDS_CCPE_ROOT.test(ruleId) &&
        (run || file.endsWith('ml')))
    )
      return false;
    return (
      !run ||
      !(
        run.unchecked.includes(ruleId) ||
        (ruleId === 'transcript-contradicts' && !run.facts.corroboration)
      )
    );
  };
}

interface Matched {
  fresh: ShownFault[];
  stale: BaselineEntry[];
}

function matched(
  linter: Linter,
  selection: Selection,
  entries: BaselineEntry[],
  faults: ShownFault[],
): Matched {
  const { root } = selection.session.projectFolder;
  const { fresh, unused } = matchBaseline(
    entries,
    faults.map(({ fault }) => fault),
    {
      entryOf: (fault) => entryOf(linter, root, fault),
      ownerOf: (file) => selection.judgement.tree.runAt(resolve(root, file))?.path ?? file,
      linesOf: (file) => linter.sourceLines(resolve(root, file)),
    },
  );
  return {
    fresh: faults.filter(({ fault }) => fresh.has(fault)),
    stale: unused.filter(staleness(selection)),
  };
}

/** The faults that the project's baseline does not hold, and its stale entries. Nothing, if it has no baseline. */
export function applyBaseline(
  linter: Linter,
  selection: Selection,
  faults: ShownFault[],
): Matched | undefined {
  const entries = entriesOf(selection.settingsFrom ?? linter, selection);
  return entries && matched(linter, selection, entries, faults);
}

export interface BaselineOptions extends Options {
  /** A folder of each project. The current one by default. */
  paths?: readonly string[];
  /** Only drop stale entries; add none. */
  prune?: boolean;
}

/** Records today's findings in each project's baseline, so that later lints fail only on new ones. */
export function writeBaseline(
  options: BaselineOptions = {},
): { file: string; entries: number; pruned: number }[] {
  const linter = new Linter(requireDisk(options));
  const roots = linter
    .select(options.paths)
    .flatMap(({ session, runs }) =>
      runs.length > 0 || session.projectFolder.registryFile ? session.projectFolder.root : [],
    );
  if (roots.length === 0)
    throw new UsageError('No project with runs was found, so there is nothing to record.');

  // A baseline covers its whole project, whichever part of it was named.
  return linter
    .select(roots)
    .filter(({ session }) => roots.includes(session.projectFolder.root))
    .flatMap((selection) => {
      const { faults } = shownIn(selection);
      const old = options.prune ? entriesOf(linter, selection) : undefined;
      if (options.prune && !old) return [];
      const stale = new Set(old && matched(linter, selection, old, faults).stale);
      const entries =
        old?.filter((entry) => !stale.has(entry)) ??
        faults.map(({ fault }) => entryOf(linter, selection.session.projectFolder.root, fault));
      replaceFile(fileOf(selection), baselineText(entries));
      return {
        file: linter.show(fileOf(selection)),
        entries: entries.length,
        pruned: (old?.length ?? entries.length) - entries.length,
      };
    });
}
