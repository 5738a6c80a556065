import type { FindingDraft } from '../model/finding.js';

/** A check returns this when it cannot tell. What cannot be checked here is not wrong. */
export const UNCHECKED = 'unchecked';

/** An outcome is what a check returns. Returning nothing means that the rule has passed. */
export type Outcome = FindingDraft | FindingDraft[] | typeof UNCHECKED | undefined;
