import { quote } from '../../common/text.js';
import { type ProjectRule, related } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';

export const entrypointUnrecorded: ProjectRule = {
  id: 'entrypoint-unrecorded',
  scope: 'project',
  level: 'warning',
  needs: ['registry'],
  summary:
    'Neither the invocation policy, AGENTS.md nor CLAUDE.md names Interface.md, ' +
    'or they name two different ones.',
  basis: [consumerSetup('3')],
  why:
    'An orchestrator that has no single place to start finds its prompts by ' +
    'memory or by search.',
  remedy:
    "Name the CCPE root's Interface.md, and only that one, " +
    'in invocation-policy.md beside the registry.',
  examples: [
    { title: 'No policy', project: { 'ccpe/invocation-policy.md': null } },
    {
      title: 'Two entrypoints',
      project: { 'AGENTS.md': 'Start at old/ccpe-2025/Interface.md.\n' },
    },
  ],
  check({ registry, entrypoints }) {
    if (!registry || registry.broken) return undefined;
    if (entrypoints.length === 0) {
      return {
        place: registry.start,
        message:
          'Neither invocation-policy.md, AGENTS.md nor CLAUDE.md names the CCPE entrypoint, ' +
          'Interface.md.',
      };
    }
    const [first, ...rest] = entrypoints.filter(({ identity }) => identity !== '');
    if (!first) return undefined;
    const other = rest.find(({ identity }) => identity !== first.identity);
    if (!other) return undefined;
    return {
      place: other.place,
      message:
        `The project names two entrypoints, ${quote(first.written)} and ${quote(other.written)}; ` +
        'it should keep one.',
      related: [related(first.place, 'the other entrypoint')],
    };
  },
  checklist: { decides: ['entrypoint'] },
};
