import { BLOCKED_WAITING } from '../../model/vocabulary.js';

export const INVOKE_OR_BLOCK =
  'Invoke the participant and save its reply, ' + `or mark the run ${BLOCKED_WAITING}.`;

export const RERUN_OR_BLOCK =
  'Do not rely on this result. Invoke the participant in a new run, ' +
  'or leave that run marked blocked.';

export const ASK_THE_OWNER = "The registry is the project owner's to change.";

export const WRITE_BEFORE_LAUNCH = 'Write it before launch; `ccpelint new` does.';

export const UPGRADE = 'Upgrade ccpelint, and leave the file as it is.';
