import { isWithin } from '../common/paths.js';
import type { Edit } from '../model/edit.js';
import type { Report } from '../model/report.js';
import { readConfig } from '../workspace/config.js';
import { Overlay } from '../workspace/overlay.js';
import { fixesFor } from './fix.js';
import { type FormattedLint, formatted } from './format.js';
import { type LintOptions, reportOn, selectRuns } from './lint.js';
import { Linter } from './linter.js';
import { environmentOf } from './options.js';

/** A linter that stays alive, for editors and watchers. It reads a file again only when told that it changed. */
export class LintSession {
  private readonly buffers: Overlay;
  private linter: Linter;
  private readonly changed = new Set<string>();

  constructor(
    private readonly options: Omit<LintOptions, 'staged' | 'since' | 'onlyNewFaults'> & {
      checklists?: boolean;
    } = {},
  ) {
    const environment = environmentOf(options);
    this.buffers = new Overlay(environment.source);
    this.linter = new Linter(options, { ...environment, source: this.buffers });
  }

  /** Puts unsaved text in a file's place; without text, the saved file shows again. */
  setBuffer(path: string, text?: string): void {
    const file = this.linter.absolute(path);
    if (text === undefined) this.buffers.unset(file);
    else this.buffers.set(file, text);
    this.changed.add(file);
  }

  /** Says that a file or folder was changed, created or deleted. */
  invalidate(path: string): void {
    this.changed.add(this.linter.absolute(path));
  }

  lint(paths = this.options.paths): FormattedLint {
    const linter = this.current();
    return formatted(linter, selectRuns(linter, { ...this.options, paths }), this.options.baseline);
  }

  /** The findings alone, which is much less work than a whole report where most runs are sound. */
  findings(paths = this.options.paths): Report['findings'] {
    const linter = this.current();
    const selections = linter.select(paths).map((selection) => ({
      ...selection,
      projectFaults: selection.runs.length > 0 ? selection.judgement.faults : undefined,
      runs: selection.runs.filter(({ faults }) => faults.length > 0),
    }));
    return reportOn(linter, selections, this.options.baseline).findings;
  }

  /** The project that a file belongs to: its folder and its participants. */
  projectAt(path: string): {
    root: string;
    participants: { id: string; displayName?: string; artifact?: string }[];
  } {
    const { root, registry } = this.current().sessionAt(this.linter.absolute(path)).loaded.project;
    const participants = [...(registry?.participants.values() ?? [])].map(({ id, settings }) => ({
      id,
      displayName: settings.get('display_name')?.value,
      artifact: settings.get('canonical_artifact_path')?.value,
    }));
    return { root, participants };
  }

  /** The folders to watch: each project under some paths, and its CCPE root. */
  folders(paths = this.options.paths ?? []): string[] {
    const all = this.current()
      .projectsUnder(paths)
      .flatMap(([{ loaded }]) => [
        loaded.project.root,
        loaded.locator.ccpeFolder ?? loaded.project.root,
      ]);
    return [...new Set(all)].filter(
      (folder) => !all.some((other) => other !== folder && isWithin(other, folder)),
    );
  }

  /** The edits to offer for a packet, with absolute paths. Unlike `fix`, it does not try them on the verdicts first. */
  fixes(path: string): Edit[] {
    const file = this.linter.absolute(path);
    const session = this.current().sessionAt(file);
    const run = session.judge().tree.runAt(file);
    return run ? fixesFor(session, run.path).filter(({ place }) => place.file === file) : [];
  }

  private current(): Linter {
    if (this.changed.has(this.linter.environment.config?.file ?? '')) {
      const { environment } = this.linter;
      const config = readConfig(this.buffers, environment.config!.file!, environment.cwd);
      this.linter = new Linter(this.options, { ...environment, config });
    } else if (this.changed.size > 0)
      this.linter = this.linter.fork(this.buffers, [...this.changed]);
    this.changed.clear();
    return this.linter;
  }
}
