import type { JudgedRun, Judgement } from '../engine/judge.js';
import { UsageError } from '../model/errors.js';
import { basename, below, child, dirname, isWithin, relative } from '../model/paths.js';
import { compareText, splitLines } from '../model/text.js';
import { didYouMean } from '../rules/shared/nearest.js';
import type { Environment } from '../workspace/environment.js';
import { expandGlob } from '../workspace/globs.js';
import { readTextIfAny } from '../workspace/read-text.js';
import { type Site, siteAbove } from '../workspace/sites.js';
import { type Options, environmentOf, pathFrom } from './options.js';
import { ProjectSession } from './project-session.js';

/** The runs of one project that were asked about. */
export interface Selection {
  session: ProjectSession;
  judgement: Judgement;
  runs: JudgedRun[];
  /** The files and folders that were asked about. */
  targets: string[];
}

/** Finds the projects and runs that paths stand for. It remembers what it has read until told of a change. */
export class Linter {
  readonly environment: Environment;
  private readonly sessions = new Map<string, ProjectSession>();
  private readonly sites = new Map<string, Site>();
  private lastRead?: { file: string; lines: string[] };

  constructor(private readonly options: Options = {}) {
    this.environment = environmentOf(options);
  }

  /** A path as a report shows it. */
  readonly show = (path: string): string => relative(this.environment.cwd, path);

  readonly absolute = (path: string): string => pathFrom(this.environment.source, this.environment.cwd, path);

  /** One line of a file that a report names. */
  readonly sourceLine = (file: string, line: number): string | undefined => {
    if (this.lastRead?.file !== file) {
      this.lastRead = { file, lines: splitLines(readTextIfAny(this.environment.source, this.absolute(file)) ?? '') };
    }
    return this.lastRead.lines[line - 1];
  };

  /** Says that these files or folders were changed, created or deleted. */
  invalidate(paths: readonly string[]): void {
    const changed = paths.map(this.absolute);
    this.lastRead = undefined;
    this.sites.clear();
    for (const [root, session] of this.sessions) {
      this.sessions.delete(root);
      const site = siteAbove(this.environment, root);
      if (site.root === root) this.sessions.set(root, session.after(changed, this.environment, site));
    }
  }

  /** The project that a file or folder belongs to. */
  sessionAt(path: string): ProjectSession {
    const folder = this.environment.source.kind(path) === 'folder' ? path : dirname(path);
    let site = this.sites.get(folder);
    if (!site) this.sites.set(folder, (site = siteAbove(this.environment, folder)));
    return this.sessionFor(site);
  }

  /** The runs that paths or globs stand for, by project. Every run of a project is judged, whichever are asked about. */
  select(paths: readonly string[] = []): Selection[] {
    const asked = new Map<ProjectSession, string[]>();
    const ask = (session: ProjectSession, target: string): void => {
      asked.set(session, [...(asked.get(session) ?? []), target]);
      for (const site of session.discovery.nestedSites)
        if (isWithin(target, site.root)) ask(this.sessionFor(site), site.root);
    };
    for (const target of (paths.length > 0 ? paths : ['.']).flatMap((path) => this.targetsOf(path))) {
      const session = this.sessionAt(target);
      const { registryFile, root, config } = session.site;
      ask(session, target === registryFile || target === config.file ? root : target);
    }
    return [...asked]
      .sort(([one], [other]) => compareText(one.site.root, other.site.root))
      .map(([session, targets]) => ({
        session,
        targets,
        judgement: session.judge(),
        runs: this.runsAt(session, targets),
      }));
  }

  /** The one run that a path stands for. */
  selectOne(path: string): { selection: Selection; run: JudgedRun } {
    const found = this.select([path]).flatMap((selection) => selection.runs.map((run) => ({ selection, run })));
    const exact = found.find(({ run }) => run.facts.path === this.absolute(path));
    if (exact ?? found.length === 1) return exact ?? found[0]!;
    throw new UsageError(
      found.length === 0 ? `${path} is not a run.` : `${path} holds ${found.length} runs. Name one of them.`,
    );
  }

  private sessionFor(site: Site): ProjectSession {
    let session = this.sessions.get(site.root);
    if (!session) this.sessions.set(site.root, (session = new ProjectSession(this.environment, site, this.options)));
    return session;
  }

  private targetsOf(path: string): string[] {
    const { source, cwd } = this.environment;
    const literal = this.absolute(path);
    if (path !== '' && source.kind(literal) !== 'missing') return [literal];
    const isGlob = /[*?[{]/.test(path);
    const matches = isGlob ? expandGlob(source, cwd, path.replaceAll('\\', '/')) : [];
    if (matches.length > 0) return matches;
    const siblings =
      !isGlob && source.kind(dirname(literal)) === 'folder'
        ? source.list(dirname(literal)).map(({ name }) => name)
        : [];
    throw new UsageError(
      isGlob ? `Nothing matches ${path}.` : `${path || '""'} does not exist.${didYouMean(basename(literal), siblings)}`,
    );
  }

  private runsAt(session: ProjectSession, targets: string[]): JudgedRun[] {
    const { source } = this.environment;
    const { root } = session.site;
    const { runs, tree } = session.judge();
    if (targets.includes(root)) return [...runs.values()];

    // A target may be reached through a link, or be spelled in another letter case.
    const realRoot = source.realPath(root);
    const spellings = targets.flatMap((target) => {
      const rest = source.kind(target) === 'denied' ? undefined : below(realRoot, source.realPath(target));
      return rest === undefined ? [target] : [target, rest ? child(root, rest) : root];
    });
    const folders = new Set(spellings);
    const isAsked = (path: string): boolean =>
      folders.has(path) || (path.length > root.length && isAsked(dirname(path)));
    for (const [link, real] of session.discovery.aliases) if (isAsked(link) && !isWithin(real, link)) folders.add(real);
    const holding = new Set(spellings.map((target) => tree.runAt(target)?.path));
    return [...runs.values()].filter(({ facts: { path } }) => holding.has(path) || isAsked(path));
  }
}
