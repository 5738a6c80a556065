import { FILE_NAMES } from '../../model/vocabulary.js';
import type { RunRule } from '../rule.js';
import { OWN_CHECK } from '../shared/basis.js';
import { UPGRADE } from '../shared/remedies.js';

export const receiptInvalid: RunRule = {
  id: 'receipt-invalid',
  scope: 'run',
  when: 'always',
  level: 'reject',
  summary: "A run's receipt is broken, or a newer ccpelint wrote it.",
  basis: [OWN_CHECK],
  why: 'Without its receipt, nothing shows that the result is still the one that was recorded.',
  remedy: 'Restore the receipt from git. If that cannot be done, redo the run in a new one.',
  examples: [
    { title: 'A receipt that was cut short', files: { [FILE_NAMES.receipt]: '{ "_type": ' } },
    {
      title: 'A receipt from a later release',
      files: { [FILE_NAMES.receipt]: '{ "predicateType": "urn:ccpelint:receipt:v2" }' },
    },
  ],
  check({ unusableReceipt }) {
    if (!unusableReceipt) return undefined;
    const { place, reason, isNewer } = unusableReceipt;
    return { place, message: `The receipt ${reason}.`, help: isNewer && UPGRADE };
  },
  checklist: { fails: ['output-saved'] },
};
