import { packetEditsFor } from '../authoring/fix.js';
import { isWithin } from '../common/paths.js';
import type { Edit } from '../model/edit.js';
import type { Report } from '../model/report.js';
import type { FormattedLint } from '../report/formatted-lint.js';
import { formattedLintOf } from '../report/formatted.js';
import { reportOn } from '../report/report.js';
import { OpenProjects } from '../session/open-projects.js';
import { projectsUnder, select, selectRuns } from '../session/selection.js';
import { pathFrom } from '../workspace/caller-paths.js';
import { environmentOf } from '../workspace/options.js';
import { Overlay } from '../workspace/overlay.js';
import type { LintOptions } from './lint-options.js';

type SessionOptions = Omit<LintOptions, 'staged' | 'since' | 'everyRun'> & {
  checklists?: boolean;
  /** Transcripts are read from the disk and not from `source`. This is told of each path first. */
  onTranscriptPath?: (path: string) => void;
};

interface ProjectOutline {
  root: string;
  participants: { id: string; displayName?: string; artifact?: string }[];
}

/** A session stays alive for an editor or a watcher, and reads a file again only when told to. */
export class LintSession {
  private readonly buffers: Overlay;
  private readonly changed = new Set<string>();
  private readonly absolute: (path: string) => string;
  private projects: OpenProjects;

  constructor(private readonly options: SessionOptions = {}) {
    const environment = environmentOf(options);
    this.buffers = new Overlay(environment.source);
    this.absolute = (path) => pathFrom(this.buffers, environment.cwd, path);
    const { onTranscriptPath } = options;
    this.projects = new OpenProjects(options, {
      ...environment,
      source: this.buffers,
      onTranscriptPath,
    });
  }

  /** Puts unsaved text in a file's place. Without text, the saved file shows again. */
  setBuffer(path: string, text?: string): void {
    const file = this.absolute(path);
    if (text === undefined) this.buffers.unset(file);
    else this.buffers.set(file, text);
    this.changed.add(file);
  }

  /** Says that a file or folder was changed, created or deleted. */
  invalidate(path: string): void {
    this.changed.add(this.absolute(path));
  }

  lint(paths = this.options.paths): FormattedLint {
    const projects = this.current();
    const selections = selectRuns(projects, { ...this.options, paths });
    return formattedLintOf(projects, selections, this.options);
  }

  /** Returns the findings alone, which is much less work than a report if most runs are sound. */
  findings(paths = this.options.paths): Report['findings'] {
    const projects = this.current();
    const selections = select(projects, paths).map((selection) => ({
      ...selection,
      projectFindings: selection.runs.length > 0 ? selection.judgement.findings : undefined,
      runs: selection.runs.filter(({ findings }) => findings.length > 0),
    }));
    return reportOn(projects, selections, { ...this.options, freshness: false }).findings;
  }

  /** Returns the folder and the participants of the project that a file belongs to. */
  projectAt(path: string): ProjectOutline {
    const { root, registry } = this.current().readerAt(this.absolute(path)).project;
    const participants = [...(registry?.participants.values() ?? [])].map(({ id, settings }) => ({
      id,
      displayName: settings.get('display_name')?.value,
      artifact: settings.get('canonical_artifact_path')?.value,
    }));
    return { root, participants };
  }

  /** Returns the folders to watch, which are the projects under some paths and their CCPE roots. */
  folders(paths = this.options.paths ?? []): string[] {
    const readers = projectsUnder(this.current(), paths).map(([reader]) => reader);
    const all = readers.flatMap(({ root, ccpeFolder }) => [root, ccpeFolder ?? root]);
    return [...new Set(all)].filter(
      (folder) => !all.some((other) => other !== folder && isWithin(other, folder)),
    );
  }

  /** Returns a packet's edits with absolute paths. Unlike `fix`, it does not try them out first. */
  fixes(path: string): Edit[] {
    const file = this.absolute(path);
    const projects = this.current();
    const reader = projects.readerAt(file);
    const { tree } = projects.judge(reader);
    const run = tree.runAt(file);
    return run ? packetEditsFor(reader, run.path).filter(({ place }) => place.file === file) : [];
  }

  private current(): OpenProjects {
    if (this.changed.size > 0) this.projects = this.projects.after([...this.changed], this.buffers);
    this.changed.clear();
    return this.projects;
  }
}
