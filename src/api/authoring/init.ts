import { policyText, registryText } from '../../authoring/templates/project.js';
import { UsageError } from '../../common/errors.js';
import {
  basename,
  below,
  child,
  dirname,
  isAbsolute,
  normalize,
  relative,
  resolve,
} from '../../common/paths.js';
import { oneOf } from '../../messages/nearest.js';
import { CCPE_FILES, DEFAULT_RUN_ROOT, POLICY_FILE } from '../../model/vocabulary.js';
import { projectFolderAt } from '../../workspace/project-folders.js';
import { createFile } from '../../workspace/write.js';
import { Linter } from '../linter.js';
import { type WritingOptions, linterForWriting, projectHere } from './common.js';

const LAYOUTS = {
  ccpe: { registry: 'ccpe/agent-registry.yaml', runRoot: DEFAULT_RUN_ROOT },
  audit: { registry: 'audit/ccpe-agent-registry.yaml', runRoot: 'audit' },
};

export interface InitOptions extends WritingOptions {
  layout?: keyof typeof LAYOUTS;
}

function createRegistry(linter: Linter, options: InitOptions): string {
  const { source, cwd, ccpeRoot } = linter.environment;
  const layout = LAYOUTS[oneOf('layout', options.layout ?? 'ccpe', ['ccpe', 'audit'] as const)];
  if (ccpeRoot === undefined)
    throw new UsageError('Name the CCPE root: ccpelint init --ccpe-root <dir>');
  if (source.kind(child(ccpeRoot, CCPE_FILES.entrypoint)) !== 'file') {
    throw new UsageError(
      `${linter.show(ccpeRoot)} is not a CCPE root: it has no ${CCPE_FILES.entrypoint}.`,
    );
  }
  // A root that was named by a relative path is found the same way in other checkouts.
  const wasRelative = options.ccpeRoot !== undefined && !isAbsolute(normalize(options.ccpeRoot));
  const written =
    wasRelative || below(cwd, ccpeRoot) !== undefined ? relative(cwd, ccpeRoot) : ccpeRoot;
  const file = resolve(cwd, layout.registry);
  createFile(file, registryText(basename(cwd), written, layout.runRoot));
  return file;
}

/** Creates whichever of the registry, the invocation policy and the run root the current folder lacks. */
export function init(options: InitOptions = {}): { created: string[] } {
  const first = linterForWriting(options);
  const { source, cwd } = first.environment;
  const created = projectFolderAt(first.environment, cwd) ? [] : [createRegistry(first, options)];

  const { session, registry } = projectHere(new Linter(options));
  const { runRoot, ccpeRoot, root } = session.loaded.project;
  const policy = child(dirname(registry.file), POLICY_FILE);
  const writtenRoot = session.loaded.locator.declaredCcpeRoot ?? ccpeRoot?.path;
  if (source.kind(policy) === 'missing' && writtenRoot) {
    createFile(policy, policyText(writtenRoot, relative(root, registry.file)));
    created.push(policy);
  }
  if (runRoot && source.kind(runRoot.path) === 'missing') {
    // git keeps no empty folder.
    createFile(child(runRoot.path, '.gitkeep'), '');
    created.push(runRoot.path);
  }
  return { created: created.map(first.show) };
}
