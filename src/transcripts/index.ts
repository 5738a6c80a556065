// Other folders import only this file.
export { answersOf } from './answers.js';
export { type Inquiry, corroborate } from './corroborate.js';
export { Library } from './library.js';
export { placesOf } from './places.js';
export { transcriptsOf } from './readability.js';
export { replyInEnvelopes } from './reply/envelopes.js';
export { hasNamed, hasRunningSubagent, isOperatorOf, wasPromptedWith } from './roles.js';
