import { settingFor } from '../../queries/settings.js';
import { statementWith } from '../../queries/statements.js';
import { type RunRule, related } from '../rule.js';
import { consumerSetup, packetProtocol } from '../shared/basis.js';

export const strictInvocation: RunRule = {
  id: 'strict-invocation',
  scope: 'run',
  when: 'once-prepared',
  level: 'error',
  needs: ['registry'],
  summary: 'The run says that it is not strict, where the registry says that runs are.',
  basis: [consumerSetup('6'), packetProtocol('4.2')],
  why:
    "A run cannot lower the project's standard for itself. " +
    'ccpelint asks the same evidence of it either way.',
  remedy: "Run under the project's strict profile, or have its owner change the registry.",
  examples: [{ title: 'A run opts out', packet: { strict_invocation_required: 'false' } }],
  check(run, { registry }) {
    const optOut = statementWith(run, 'strict_invocation_required', 'false');
    if (!optOut || !registry) return undefined;
    const demand = settingFor(registry, run.registered, 'strict_invocation_required');
    if (demand?.value !== 'true') return undefined;
    return {
      place: optOut.place,
      message: 'The run says that strict invocation is not required, but the registry requires it.',
      related: [related(demand.place, 'required here')],
    };
  },
  checklist: { decides: ['strictness'] },
};
