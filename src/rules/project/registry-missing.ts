import type { ProjectRule } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';

export const registryMissing: ProjectRule = {
  id: 'registry-missing',
  scope: 'project',
  level: 'reject',
  needs: ['registry'],
  summary: 'Runs have no registry above them.',
  basis: [consumerSetup('13')],
  why:
    'Only the registry says which artifact a participant id stands for. ' +
    'Without it any prompt could pass under any name.',
  remedy:
    "Have the project's owner set up the registry (`ccpelint init`, then `ccpelint register`), " +
    'or name it in the config.',
  examples: [{ title: 'The registry is gone', project: { 'ccpe/agent-registry.yaml': null } }],
  check({ registry }, [first]) {
    if (registry || !first) return undefined;
    return {
      place: first.anchor,
      message:
        'No ccpe/agent-registry.yaml or audit/ccpe-agent-registry.yaml stands above these runs, ' +
        'so no participant is bound to an artifact.',
      rejectsRun: () => true,
    };
  },
  checklist: { decides: ['registry'], statusFor: () => 'passed' },
  preflight: { step: 'registry' },
  doctor: {
    checks: {
      registry({ project, place }) {
        if (project.registry || project.waivesRegistry) return undefined;
        return {
          place,
          message: 'There is no registry here or in any folder above.',
          help: 'Run `ccpelint init --ccpe-root <dir>` in the project folder.',
        };
      },
    },
  },
};
