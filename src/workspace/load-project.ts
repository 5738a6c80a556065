import { basename, child, dirname, foldCase, normalize, resolve } from '../common/paths.js';
import { entrypointsIn, silencedIn } from '../evidence/project/project-files.js';
import { emptyRegistry, parseRegistry } from '../evidence/project/registry.js';
import { Glossary } from '../evidence/text/glossary.js';
import type { Corroborator } from '../model/corroboration.js';
import type { Project, Registry } from '../model/project.js';
import type { Silenced } from '../model/record.js';
import { CCPE_FILES, DEFAULT_RUN_ROOT, POLICY_FILE } from '../model/vocabulary.js';
import { Artifacts } from './artifacts.js';
import type { Environment } from './environment.js';
import { Locator } from './locator.js';
import { type OwnSchemaCheck, ownSchemaCheck } from './own-schema-checks.js';
import type { ProjectFolder } from './project-folders.js';
import { readText, readTextIfAny, unreadableAt } from './read-text.js';
import { SentTexts } from './sent-texts.js';

/** A project, with what it takes to read its runs. */
export interface LoadedProject {
  project: Project;
  locator: Locator;
  artifacts: Artifacts;
  glossary: Glossary;
  sentTexts: SentTexts;
  checkOwnSchemas?: OwnSchemaCheck;
  corroborate?: Corroborator;
}

function readRegistry({ source }: Environment, file: string, silenced: Silenced[]): Registry {
  try {
    const text = readText(source, file);
    silenced.push(...silencedIn(file, text));
    return parseRegistry(file, text);
  } catch (error) {
    return { ...emptyRegistry(file), broken: unreadableAt(file, error) };
  }
}

function runRootOf(
  root: string,
  registry: Registry | undefined,
  locator: Locator,
): Project['runRoot'] {
  const isAuditLayout =
    registry !== undefined && basename(dirname(registry.file)).toLowerCase() === 'audit';
  const written =
    registry?.settings.get('default_run_root')?.value ??
    (isAuditLayout ? 'audit' : DEFAULT_RUN_ROOT);
  const { state, path } = locator.locate(written);
  if (state === 'unreachable') return undefined;
  return { path, shared: path === root || foldCase(path) === foldCase(child(root, 'audit')) };
}

function entrypointsOf(
  { source }: Environment,
  { root, registryFile }: ProjectFolder,
  locator: Locator,
  silenced: Silenced[],
): Project['entrypoints'] {
  const policies = [
    dirname(registryFile!),
    child(root, 'ccpe'),
    child(root, 'audit'),
    root,
  ].flatMap((folder) => [POLICY_FILE, `ccpe-${POLICY_FILE}`].map((name) => child(folder, name)));
  const files = new Set([
    ...policies,
    ...['AGENTS.md', 'CLAUDE.md', '.claude/CLAUDE.md'].map((name) => resolve(root, name)),
  ]);
  const rootNames = [locator.declaredCcpeRoot, locator.ccpeFolder].map((folder) =>
    foldCase(basename(folder ?? '')),
  );
  return [...files].flatMap((file) => {
    const text = readTextIfAny(source, file) ?? '';
    silenced.push(...silencedIn(file, text));
    // Two spellings are one entrypoint if they end in the same folder; a bare name may be either.
    return entrypointsIn(file, text).map((mention) => {
      const folder = foldCase(basename(dirname(normalize(mention.written))));
      const isRoot = rootNames.some((name) => name.endsWith(folder));
      return { ...mention, identity: /^\.*$|[%${}<>]/.test(folder) ? '' : isRoot ? '/' : folder };
    });
  });
}

export function loadProject(
  environment: Environment,
  projectFolder: ProjectFolder,
  corroborate?: Corroborator,
): LoadedProject {
  const { root, registryFile, config } = projectFolder;
  const silenced: Silenced[] = [];
  const registry =
    registryFile === undefined ? undefined : readRegistry(environment, registryFile, silenced);
  const locator = new Locator(environment, root, registry, config);
  const artifacts = new Artifacts(environment.source, locator, registry);

  const { ccpeFolder } = locator;
  const isFile = (written: string): boolean => {
    const { state, path } = locator.locate(written);
    return state === 'found' && locator.kind(path) === 'file';
  };
  const protocol = registry?.settings.get('invocation_protocol_path')?.value;
  const isPresent = (name: string): boolean =>
    isFile(child(ccpeFolder!, name)) ||
    (name === CCPE_FILES.protocol && protocol !== undefined && isFile(protocol));

  const project: Project = {
    root,
    registry,
    waivesRegistry: config.registry === false,
    runRoot: runRootOf(root, registry, locator),
    ccpeRoot: locator.ccpeRoot,
    missingCcpeFiles: ccpeFolder
      ? Object.values(CCPE_FILES).filter((name) => !isPresent(name))
      : [],
    entrypoints: registry ? entrypointsOf(environment, projectFolder, locator, silenced) : [],
    artifacts: artifacts.registered,
    copies: [],
    silenced,
  };
  return {
    project,
    locator,
    artifacts,
    glossary: new Glossary(registry, config.fields),
    sentTexts: new SentTexts(environment.source),
    corroborate,
    checkOwnSchemas: config.schemas && ownSchemaCheck(environment, config),
  };
}
