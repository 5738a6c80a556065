import { listOf } from '../../common/text.js';
import { settingFor } from '../../queries/settings.js';
import type { ProjectRule } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';
import { ASK_THE_OWNER } from '../shared/remedies.js';

const MAX_NAMED_PARTICIPANTS = 8;

export const forbiddenRoleChanges: ProjectRule = {
  id: 'forbidden-role-changes',
  scope: 'project',
  level: 'warning',
  needs: ['registry'],
  summary: 'Participants list no forbidden role changes, in their entry or in the defaults.',
  basis: [consumerSetup('16')],
  why: 'The list tells an orchestrator what a task may not do to a role.',
  remedy: `Decide what a task may never change, and list it once under defaults. ${ASK_THE_OWNER}`,
  examples: [{ title: 'No list anywhere', registry: ['forbidden_role_changes:', 'remarks:'] }],
  check({ registry }) {
    if (!registry) return undefined;
    const lacking = [...registry.participants.values()].filter(
      (each) => !settingFor(registry, each, 'forbidden_role_changes'),
    );
    const [first] = lacking;
    if (!first) return undefined;
    const ids = lacking.slice(0, MAX_NAMED_PARTICIPANTS).map(({ id }) => id);
    if (lacking.length > MAX_NAMED_PARTICIPANTS)
      ids.push(`${lacking.length - MAX_NAMED_PARTICIPANTS} more`);
    return {
      place: first.place,
      message: `No forbidden_role_changes are listed for ${listOf(ids)}.`,
    };
  },
  checklist: { decides: ['role-changes'] },
};
