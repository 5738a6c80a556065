import { UsageError } from '../common/errors.js';
import type { Registry } from '../model/project.js';
import type { OpenProjects } from '../session/open-projects.js';
import type { ProjectReader } from '../session/project-reader.js';

/** Returns the project around the current folder, which must have a registry that can be read. */
export function projectHere(projects: OpenProjects): { reader: ProjectReader; registry: Registry } {
  const { cwd } = projects.environment;
  const reader = projects.readerAt(cwd);
  const { registry } = reader.project;
  if (!registry) {
    throw new UsageError(
      'There is no registry here or in any folder above. ' +
        'Create one with `ccpelint init --ccpe-root <dir>`.',
    );
  }
  if (!registry.broken) return { reader, registry };
  const { place, reason } = registry.broken;
  throw new UsageError(`${projects.show(registry.file)}:${place.line} ${reason}.`);
}
