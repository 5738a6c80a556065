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
import { LAYOUTS, LAYOUT_NAMES } from '../model/layouts.js';
import { CCPE_FILES, POLICY_FILE } from '../model/vocabulary.js';
import type { OpenProjects } from '../session/open-projects.js';
import type { Environment } from '../workspace/environment.js';
import { projectFolderAt } from '../workspace/project-folders.js';
import { createFile } from '../workspace/write.js';
import type { InitOptions } from './options.js';
import { projectHere } from './project-here.js';
import { policyText, registryText } from './templates/project.js';

function createRegistry({ source, cwd, ccpeRoot }: Environment, options: InitOptions): string {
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
  const file = resolve(cwd, layout.registry);
  createFile(file, registryText(basename(cwd), written, layout.runRoot));
  return file;
}

/** Returns the paths that it created. */
export function setUpProject(projects: OpenProjects, options: InitOptions): string[] {
  const { environment } = projects;
  const { source, cwd } = environment;
  const created = projectFolderAt(environment, cwd) ? [] : [createRegistry(environment, options)];

  const { reader, registry } = projectHere(projects);
  const { runRoot, ccpeRoot, root } = reader.project;
  const policy = child(dirname(registry.file), POLICY_FILE);
  const writtenRoot = reader.declaredCcpeRoot ?? ccpeRoot?.path;
  if (source.kind(policy) === 'missing' && writtenRoot) {
    createFile(policy, policyText(writtenRoot, relative(root, registry.file)));
    created.push(policy);
  }
  if (runRoot && source.kind(runRoot.path) === 'missing') {
    // git keeps no empty folder.
    createFile(child(runRoot.path, '.gitkeep'), '');
    created.push(runRoot.path);
  }
  return created;
}
