import { quote } from '../../common/text.js';
import type { Project } from '../../model/project.js';
import type { Outcome } from '../outcome.js';
import type { ProjectRule } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';
import { lacksArtifactUnreported } from '../shared/launch.js';

function unreachableRoot({ registry, ccpeRoot }: Project): Outcome {
  if (!registry || !ccpeRoot || ccpeRoot.state === 'found') return undefined;
  return {
    place: registry.settings.get('ccpe_system_root')?.place ?? registry.start,
    message:
      `The CCPE root ${quote(ccpeRoot.written)} is not on this machine, ` +
      'so its artifacts are unchecked.',
  };
}

export const ccpeRootUnreachable: ProjectRule = {
  id: 'ccpe-root-unreachable',
  scope: 'project',
  level: 'warning',
  needs: ['registry'],
  summary:
    'The CCPE root is not on this machine, ' +
    'so the checks that read artifacts are listed as unchecked.',
  basis: [consumerSetup('7')],
  why:
    'Without the artifacts ccpelint cannot see that they exist, which version they are, ' +
    'or that a paste is whole.',
  remedy:
    'Point ccpelint at a checkout of it with --ccpe-root <dir>, ' +
    'the CCPE_ROOT variable or "ccpeRoot" in .ccpelintrc.json.',
  examples: [
    {
      title: "The root is on a colleague's laptop",
      registry: ['ccpe_system_root: ccpe-system', 'ccpe_system_root: Q:\\elsewhere\\ccpe-system'],
    },
  ],
  check: unreachableRoot,
  preflight: {
    step: 'artifact',
    check: (launch) =>
      lacksArtifactUnreported(launch) ? unreachableRoot(launch.project) : undefined,
  },
  doctor: { item: 'ccpe-root' },
  baseline: { isAboutMachine: true },
};
