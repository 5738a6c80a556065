import { UsageError } from '../common/errors.js';
import {
  basename,
  below,
  child,
  dirname,
  isAbsolute,
  normalize,
  relative,
  resolve,
} from '../common/paths.js';
import { oneOf } from '../messages/nearest.js';
import { AGENT_NAMES } from '../model/agents.js';
import { LAYOUTS, LAYOUT_NAMES } from '../model/layouts.js';
import { CCPE_FILES, POLICY_FILE, TEMPORARY_PREFIX } from '../model/vocabulary.js';
import type { OpenProjects } from '../session/open-projects.js';
import type { Environment } from '../workspace/environment.js';
import { projectFolderAt } from '../workspace/project-folders.js';
import { createIfMissing } from '../workspace/write.js';
import { requireEditableHooks, setUpAgent } from './agents.js';
import type { InitOptions, SetUp } from './options.js';
import { projectHere } from './project-here.js';
import { policyText, registryText } from './templates/project.js';

/** git keeps no empty folder, so the run root gets this file. */
const KEEP_FILE = '.gitkeep';

function createRegistry(environment: Environment, options: InitOptions): string[] {
  const { source, cwd, ccpeRoot } = environment;
  const layout = LAYOUTS[oneOf('layout', options.layout ?? 'ccpe', LAYOUT_NAMES)];
  if (ccpeRoot === undefined)
    throw new UsageError('Name the CCPE root: ccpelint init --ccpe-root <dir>');
  const fromHere = relative(cwd, ccpeRoot);
  if (source.kind(child(ccpeRoot, CCPE_FILES.entrypoint)) !== 'file') {
    throw new UsageError(`${fromHere} is not a CCPE root: it has no ${CCPE_FILES.entrypoint}.`);
  }
  // A root that was named by a relative path is found the same way in other checkouts.
  const wasRelative = options.ccpeRoot !== undefined && !isAbsolute(normalize(options.ccpeRoot));
  const written = wasRelative || below(cwd, ccpeRoot) !== undefined ? fromHere : ccpeRoot;
  const text = registryText(basename(cwd), written, layout.runRoot);
  return createIfMissing(resolve(cwd, layout.registry), text);
}

function isMissingOrEmpty({ source }: Environment, folder: string): boolean {
  const kind = source.kind(folder);
  if (kind !== 'folder') return kind === 'missing';
  return source
    .list(folder)
    .every(({ name }) => name === KEEP_FILE || name.startsWith(TEMPORARY_PREFIX));
}

export function setUpProject(projects: OpenProjects, options: InitOptions): SetUp {
  const { environment } = projects;
  const { cwd } = environment;
  const agents = [...new Set(options.agents)].map((name) => oneOf('agent', name, AGENT_NAMES));
  requireEditableHooks(projects, cwd, agents);
  const created = projectFolderAt(environment, cwd) ? [] : createRegistry(environment, options);

  const { reader, registry } = projectHere(projects);
  const { runRoot, ccpeRoot, root } = reader.project;
  const policy = child(dirname(registry.file), POLICY_FILE);
  const writtenRoot = reader.declaredCcpeRoot ?? ccpeRoot?.path;
  if (writtenRoot) {
    const text = policyText(writtenRoot, relative(root, registry.file));
    created.push(...createIfMissing(policy, text));
  }
  if (runRoot && isMissingOrEmpty(environment, runRoot.path)) {
    created.push(...createIfMissing(child(runRoot.path, KEEP_FILE), '').map(dirname));
  }
  const ofAgents = agents.map((agent) => setUpAgent(projects, root, agent));
  return {
    created: [...created, ...ofAgents.flatMap((each) => each.created)],
    updated: ofAgents.flatMap(({ updated }) => updated),
  };
}
