import fc from 'fast-check';

/** Checks a property with a fixed seed, so that a failure can be repeated. */
export const holds = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: 20270102, numRuns });
