import { basename, child, dirname, foldCase, normalize, resolve } from '../common/paths.js';
import { entrypointsIn, silencedIn } from '../evidence/project/project-files.js';
import { emptyRegistry, parseRegistry } from '../evidence/project/registry.js';
import { Glossary } from '../evidence/text/glossary.js';
import type { Project, Registry } from '../model/project.js';
import type { Silenced } from '../model/record.js';
import { CCPE_FILES, DEFAULT_RUN_ROOT, POLICY_FILE } from '../model/vocabulary.js';
import { Artifacts } from './artifacts.js';
import { schemaFilesOf } from './config.js';
import type { Environment } from './environment.js';
import { Locator } from './locator.js';
import { type OwnSchemaCheck, ownSchemaCheck } from './own-schema-checks.js';
import type { ProjectFolder } from './project-folders.js';
import { readText, readTextIfAny, unreadableAt } from './read-text.js';
import { SentTexts } from './sent-texts.js';
import type { FileSource } from './source.js';

const POLICY_NAMES = [POLICY_FILE, `ccpe-${POLICY_FILE}`];
const AGENT_INSTRUCTIONS = ['AGENTS.md', 'CLAUDE.md', '.claude/CLAUDE.md'];
const DOTS_OR_VARIABLE = /^\.*$|[%${}<>]/;

/** This holds a project and what it takes to read its runs. */
export interface LoadedProject {
  project: Project;
  files: string[];
  locator: Locator;
  artifacts: Artifacts;
  glossary: Glossary;
  sentTexts: SentTexts;
  checkOwnSchemas?: OwnSchemaCheck;
}

interface TextFile {
  file: string;
  text: string;
}

function readRegistry(
  source: FileSource,
  file: string,
): { registry: Registry; silenced: Silenced[] } {
  let silenced: Silenced[] = [];
  try {
    const text = readText(source, file);
    silenced = silencedIn(file, text);
    return { registry: parseRegistry(file, text), silenced };
  } catch (error) {
    return { registry: { ...emptyRegistry(file), broken: unreadableAt(file, error) }, silenced };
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

/** Reads the policy and the agents' instruction files. One that is not there has no text. */
function readInstructions(source: FileSource, root: string, registry: Registry): TextFile[] {
  const policyFolders = [dirname(registry.file), child(root, 'ccpe'), child(root, 'audit'), root];
  const files = new Set([
    ...policyFolders.flatMap((folder) => POLICY_NAMES.map((name) => child(folder, name))),
    ...AGENT_INSTRUCTIONS.map((name) => resolve(root, name)),
  ]);
  return [...files].map((file) => ({ file, text: readTextIfAny(source, file) ?? '' }));
}

/**
 * Two paths name one entrypoint if they end in the same folder, so that folder's name is the
 * identity. It is `/` for the CCPE root, and empty where the path may mean any folder.
 */
function entrypointIdentity(written: string, { declaredCcpeRoot, ccpeFolder }: Locator): string {
  const folder = foldCase(basename(dirname(normalize(written))));
  if (DOTS_OR_VARIABLE.test(folder)) return '';
  const isCcpeRoot = [declaredCcpeRoot, ccpeFolder].some((ccpeRoot) =>
    foldCase(basename(ccpeRoot ?? '')).endsWith(folder),
  );
  return isCcpeRoot ? '/' : folder;
}

const entrypointsOf = (instructions: TextFile[], locator: Locator): Project['entrypoints'] =>
  instructions
    .flatMap(({ file, text }) => entrypointsIn(file, text))
    .map((mention) => ({ ...mention, identity: entrypointIdentity(mention.written, locator) }));

/** Returns where each file that a CCPE root must hold is found, by its name. */
function ccpeFilesOf(registry: Registry | undefined, locator: Locator): Map<string, string[]> {
  const { ccpeFolder } = locator;
  const files = new Map<string, string[]>();
  if (!ccpeFolder) return files;
  const fileAt = (written: string): string[] => {
    const { state, path } = locator.locate(written);
    return state === 'found' && locator.kind(path) === 'file' ? [path] : [];
  };
  // The registry may name a protocol file that lies elsewhere.
  const protocol = registry?.settings.get('invocation_protocol_path')?.value;
  for (const name of Object.values(CCPE_FILES)) {
    const elsewhere = name === CCPE_FILES.protocol && protocol ? fileAt(protocol) : [];
    files.set(name, [...fileAt(child(ccpeFolder, name)), ...elsewhere]);
  }
  return files;
}

export function loadProject(
  environment: Environment,
  { root, registryFile, config }: ProjectFolder,
): LoadedProject {
  const { source } = environment;
  const read = registryFile === undefined ? undefined : readRegistry(source, registryFile);
  const registry = read?.registry;
  const locator = new Locator(environment, root, registry, config);
  const artifacts = new Artifacts(source, locator, registry);
  const instructions = registry ? readInstructions(source, root, registry) : [];
  const ccpeFiles = ccpeFilesOf(registry, locator);

  const project: Project = {
    root,
    registry,
    waivesRegistry: config.registry === false,
    runRoot: runRootOf(root, registry, locator),
    ccpeRoot: locator.ccpeRoot,
    missingCcpeFiles: [...ccpeFiles]
      .filter(([, found]) => found.length === 0)
      .map(([name]) => name),
    entrypoints: entrypointsOf(instructions, locator),
    artifacts: artifacts.registered,
    copies: [],
    silenced: [
      ...(read?.silenced ?? []),
      ...instructions.flatMap(({ file, text }) => silencedIn(file, text)),
    ],
  };
  const foundArtifacts = [...project.artifacts.values()].filter(({ state }) => state === 'found');
  const files = [
    registryFile,
    config.file,
    ...schemaFilesOf(config),
    ...instructions.map(({ file }) => file),
    ...foundArtifacts.flatMap(({ path, shadowedBy }) => [path, shadowedBy]),
    ...[...ccpeFiles.values()].flat(),
  ];
  return {
    project,
    files: files.filter((file) => file !== undefined),
    locator,
    artifacts,
    glossary: new Glossary(registry, config.fields),
    sentTexts: new SentTexts(source),
    checkOwnSchemas: config.schemas && ownSchemaCheck(environment, config),
  };
}
