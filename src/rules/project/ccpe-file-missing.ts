import { listOf } from '../../common/text.js';
import { CCPE_FILES } from '../../model/vocabulary.js';
import { type Outcome, UNCHECKED } from '../outcome.js';
import type { Setup } from '../roles.js';
import type { ProjectRule } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';

function missingFile(name: string, { project, place }: Setup): Outcome {
  if (!project.missingCcpeFiles.includes(name)) return undefined;
  return { place, message: `The CCPE root has no ${name}.`, help: 'Restore the CCPE checkout.' };
}

export const ccpeFileMissing: ProjectRule = {
  id: 'ccpe-file-missing',
  scope: 'project',
  level: 'error',
  needs: ['registry', 'ccpe-root'],
  summary:
    'The CCPE root is here, but Interface.md, the consumer setup or the packet protocol is not.',
  basis: [consumerSetup('7')],
  why:
    'An orchestrator cannot follow a protocol that it cannot read, ' +
    'and the folder may not be a CCPE root at all.',
  remedy: 'Restore the CCPE checkout, or point ccpelint at a whole one with --ccpe-root.',
  examples: [{ title: 'No Interface.md', project: { 'ccpe-system/Interface.md': null } }],
  check({ registry, ccpeRoot, missingCcpeFiles }) {
    if (!registry || ccpeRoot?.state !== 'found') return UNCHECKED;
    if (missingCcpeFiles.length === 0) return undefined;
    return {
      place: registry.settings.get('ccpe_system_root')?.place ?? registry.start,
      message: `The CCPE root has no ${listOf(missingCcpeFiles, 'or')}.`,
      about: missingCcpeFiles,
    };
  },
  checklist: { decides: ['interface-file', 'setup-file'] },
  doctor: {
    checks: {
      entrypoint: (setup) => missingFile(CCPE_FILES.entrypoint, setup),
      setup: (setup) => missingFile(CCPE_FILES.setup, setup),
      protocol: (setup) => missingFile(CCPE_FILES.protocol, setup),
    },
  },
};
