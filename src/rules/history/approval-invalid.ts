import { FILE_NAMES } from '../../model/vocabulary.js';
import type { RunRule } from '../rule.js';
import { OWN_CHECK } from '../shared/basis.js';
import { UPGRADE } from '../shared/remedies.js';

export const approvalInvalid: RunRule = {
  id: 'approval-invalid',
  scope: 'run',
  when: 'always',
  level: 'error',
  summary: "A run's approval file is broken, or a newer ccpelint wrote it.",
  basis: [OWN_CHECK],
  why: "It may hold the owner's refusal, so `gate` says no until it can be read.",
  remedy: "Restore the file from git, or ask the project's owner what was decided.",
  examples: [
    { title: 'An approval that was typed', files: { [FILE_NAMES.approval]: '{ "ok": true }' } },
  ],
  check({ unusableApproval }) {
    if (!unusableApproval) return undefined;
    const { place, reason, isNewer } = unusableApproval;
    return { place, message: `The approval file ${reason}.`, help: isNewer && UPGRADE };
  },
};
