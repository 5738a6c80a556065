import { guaranteed } from '../common/errors.js';
import { basename, dirname, isWithin } from '../common/paths.js';
import type { Wording } from '../evidence/copies/phrases.js';
import type { Glossary } from '../evidence/text/glossary.js';
import type { Config } from '../model/config.js';
import type { Corroboration } from '../model/corroboration.js';
import type { Artifact, Location, Project } from '../model/project.js';
import type { Run } from '../model/run.js';
import { roleOfFile } from '../queries/file-names.js';
import { type Inquiry, Library, corroborate } from '../transcripts/index.js';
import { threadsOfShell } from '../workspace/agents.js';
import { findCopies } from '../workspace/copies.js';
import { type Discovery, type RunFolder, discover, runFolderOf } from '../workspace/discovery.js';
import type { Environment } from '../workspace/environment.js';
import { type LoadedProject, loadProject } from '../workspace/load-project.js';
import { type LoadedRun, loadRun } from '../workspace/load-run.js';
import type { Locator } from '../workspace/locator.js';
import type { ProjectFolder } from '../workspace/project-folders.js';
import { SentTexts } from '../workspace/sent-texts.js';
import type { FileSource, FolderEntry } from '../workspace/source.js';
import { governsEveryRun } from './dependencies.js';
import { transcriptFolders } from './transcript-folders.js';

/** A survey is one walk through a project's folders. */
interface Survey {
  discovery: Discovery;
  /** This is the project with the copies of artifacts that the walk found. */
  project: Project;
}

/** This holds one project's registry, artifacts and list of runs, each read when first needed. */
export class ProjectReader {
  readonly root: string;
  readonly config: Config;
  private knownInquiry?: Inquiry;

  constructor(
    readonly environment: Environment,
    readonly folder: ProjectFolder,
    private knownFiles?: LoadedProject,
    private knownSurvey?: Survey,
  ) {
    this.root = folder.root;
    this.config = folder.config;
  }

  /** This does not walk the project, so it lists no copies of artifacts. */
  get project(): Project {
    return this.loaded.project;
  }

  get projectWithCopies(): Project {
    return this.survey.project;
  }

  /** The runs stand in the order of their paths. */
  get runFolders(): ReadonlyMap<string, RunFolder> {
    return this.discovery.runs;
  }

  get nestedProjects(): readonly ProjectFolder[] {
    return this.discovery.nestedProjects;
  }

  /** These links lead to folders that were reached another way, and map to that other way. */
  get aliases(): ReadonlyMap<string, string> {
    return this.discovery.aliases;
  }

  get glossary(): Glossary {
    return this.loaded.glossary;
  }

  /** This is where the CCPE root is on this machine, if it is here. */
  get ccpeFolder(): string | undefined {
    return this.locator.ccpeFolder;
  }

  /** This is the CCPE root as the registry writes it. */
  get declaredCcpeRoot(): string | undefined {
    return this.locator.declaredCcpeRoot;
  }

  /** This is unset unless transcripts were asked for. */
  get transcriptFolders(): string[] | undefined {
    return transcriptFolders(this.environment, this.config);
  }

  /** This is unset unless transcripts are to be read. */
  get inquiry(): Inquiry | undefined {
    const folders = this.knownInquiry ? undefined : this.transcriptFolders;
    if (!folders) return this.knownInquiry;
    const { environment, root, glossary } = this;
    const { source, caller, onTranscriptPath } = environment;
    const library = new Library(folders, caller?.transcript, onTranscriptPath);
    const callers = caller?.id ? [caller.id] : threadsOfShell(environment);
    this.knownInquiry = { library, callers, root, source, glossary };
    return this.knownInquiry;
  }

  /** These are the files outside the runs that a lint reads or looks for. */
  get projectFiles(): string[] {
    return this.loaded.files;
  }

  locate(written: string, bases?: readonly string[]): Location {
    return this.locator.locate(written, bases);
  }

  readArtifact(file: string): Artifact {
    const { artifacts } = this.loaded;
    return artifacts.load(file);
  }

  runsUnder(folder: string): string[] {
    return this.discovery.runsUnder(folder);
  }

  isRunPosition(folder: string): boolean {
    return this.discovery.isRunPosition(folder);
  }

  entriesOfRun(path: string): FolderEntry[] {
    return this.runFolderAt(path).entries;
  }

  readRun(path: string): LoadedRun {
    return loadRun(this.environment.source, this.loaded, this.discovery, this.runFolderAt(path));
  }

  /** Reads a run as its folder is now, or as it would be in another source, with no new walk. */
  readRunAnew(path: string, source = this.environment.source): LoadedRun {
    return loadRun(source, this.loaded, this.discovery, runFolderOf(path, source.list(path)));
  }

  corroborate(run: LoadedRun, source = this.environment.source): Corroboration | undefined {
    return this.inquiry && corroborate({ ...this.inquiry, source }, run);
  }

  wordingsSentIn(run: Run): Wording[] {
    const { sentTexts } = this.loaded;
    return sentTexts.wordingsOf(run);
  }

  /** Tells whether a change to a file may alter the verdict of any run. */
  isGovernedBy(file: string): boolean {
    const holdsTranscripts = (folder: string): boolean =>
      isWithin(folder, file) || isWithin(file, folder);
    if (this.transcriptFolders?.some(holdsTranscripts)) return true;
    return governsEveryRun(this.folder, this.loaded, file);
  }

  /** Tells whether a file is a record that this reader has listed and that is still there. */
  isListedRecord(file: string, source: FileSource): boolean {
    const name = basename(file);
    const { runs } = this.knownSurvey?.discovery ?? {};
    const entry = runs?.get(dirname(file))?.entries.find((each) => each.name === name);
    return entry?.kind === 'file' && roleOfFile(name) !== undefined && source.kind(file) === 'file';
  }

  /** Returns a reader for the same project after edits inside records, which move no file. */
  afterRecordEdits(): ProjectReader {
    const sentTexts = new SentTexts(this.environment.source);
    const files = this.knownFiles && { ...this.knownFiles, sentTexts };
    return new ProjectReader(this.environment, this.folder, files, this.knownSurvey);
  }

  private runFolderAt(path: string): RunFolder {
    return guaranteed(this.runFolders.get(path), path);
  }

  private get locator(): Locator {
    return this.loaded.locator;
  }

  private get discovery(): Discovery {
    return this.survey.discovery;
  }

  private get loaded(): LoadedProject {
    return (this.knownFiles ??= loadProject(this.environment, this.folder));
  }

  private get survey(): Survey {
    if (this.knownSurvey) return this.knownSurvey;
    const { project, environment } = this;
    const discovery = discover(environment, project);
    const copies = findCopies(environment.source, project, discovery.looseFiles);
    this.knownSurvey = { discovery, project: { ...project, copies } };
    return this.knownSurvey;
  }
}
