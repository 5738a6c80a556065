// This folder holds every English and Chinese word list by which ccpelint reads records. The top of
// concept.ts explains the notation.
export * from './admissions.js';
export * from './authorship.js';
export * from './ccra.js';
export * from './closed-lists.js';
export * from './failures.js';
export * from './field-labels.js';
export * from './labels.js';
export * from './logs.js';
export * from './polarity.js';
export * from './prompts.js';
export * from './reading.js';
export * from './replies.js';
export * from './simulation.js';
export * from './skills.js';
export * from './subjects.js';
export * from './terms.js';
export * from './values.js';
export * from './wrapping.js';
