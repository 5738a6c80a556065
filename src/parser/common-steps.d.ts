// The build writes common-steps.js: remark's answers for the usual kinds of line in the usual states.
// Most trees need no others, and then a lint does not have to load remark at all.

/** For each prelude, JSON that maps a mask to its step. */
export const commonSteps: Record<string, string | undefined>;
