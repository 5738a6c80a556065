import { listOf } from '../../common/text.js';
import { type ProjectRule, UNCHECKED } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';

export const ccpeFileMissing: ProjectRule = {
  id: 'ccpe-file-missing',
  scope: 'project',
  level: 'error',
  summary:
    'The CCPE root is here, but Interface.md, the consumer setup or the packet protocol is not.',
  basis: [consumerSetup('7')],
  why: 'An orchestrator cannot follow a protocol that it cannot read, and the folder may not be a CCPE root at all.',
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
};
