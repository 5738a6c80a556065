import { applyEdits, fittingEdits } from '../common/edits.js';
import { below } from '../common/paths.js';
import { fixesOf } from '../engine/fixes.js';
import type { Edit } from '../model/edit.js';
import { Overlay } from '../workspace/overlay.js';
import { readText } from '../workspace/read-text.js';
import { replaceText } from '../workspace/write.js';
import { type LintOptions, selectRuns } from './lint.js';
import { Linter } from './linter.js';
import { requireDisk } from './options.js';
import type { ProjectSession } from './project-session.js';

/** The edits that `--fix` would make to one run's packet. */
export function fixesFor(session: ProjectSession, path: string): Edit[] {
  const { source } = session.environment;
  const { locator } = session.loaded;
  const run = session.load(path);
  // A link may lead to a file that is not this run's packet.
  const isPlainFile = session.discovery.runs
    .get(path)!
    .entries.some(({ name, kind }) => kind === 'file' && run.packet?.file.endsWith(`/${name}`));
  if (!isPlainFile || run.unreadable.length > 0) return [];

  const edits = fixesOf(run, (written) => {
    const { state, path: found } = locator.locate(written);
    const relative = state === 'unreachable' ? undefined : below(locator.root, found);
    return relative &&
      !/^[-+*#>[_]/.test(relative) &&
      locator.locate(relative, [path]).path === found
      ? relative
      : undefined;
  });
  return edits.length > 0 ? fittingEdits(readText(source, run.packet!.file), edits) : [];
}

/** Mends packets in ways that add no evidence, and returns the edits. It makes none that would change a verdict. */
export function fix(options: LintOptions & { dryRun?: boolean } = {}): Edit[] {
  const linter = new Linter(options.dryRun ? options : requireDisk(options));
  const { source } = linter.environment;
  return selectRuns(linter, options).flatMap(({ session, judgement, runs }) => {
    let packets = runs.flatMap(({ facts: { path } }) => {
      const edits = fixesFor(session, path);
      const file = edits[0]?.place.file;
      return file ? { path, file, edits, text: applyEdits(readText(source, file), edits) } : [];
    });
    const alteredRuns = (): string[] => {
      const trial = new Overlay(
        source,
        packets.map(({ file, text }) => [file, text]),
      );
      const after = session
        .after(
          packets.map(({ file }) => file),
          { ...session.environment, source: trial },
        )
        .judge();
      return [...judgement.runs]
        .filter(([path, { verdict }]) => after.runs.get(path)?.verdict !== verdict)
        .map(([path]) => path);
    };
    const altered = new Set(packets.length > 0 ? alteredRuns() : []);
    packets = packets.filter(({ path }) => !altered.has(path));
    if (altered.size > 0 && alteredRuns().length > 0) return [];

    for (const { file, text } of options.dryRun ? [] : packets) replaceText(file, text);
    return packets.flatMap(({ edits }) =>
      edits.map((edit) => ({
        ...edit,
        place: { ...edit.place, file: linter.show(edit.place.file) },
      })),
    );
  });
}
