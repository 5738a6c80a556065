// Other folders import only this file.
export { type Inquiry, corroborate } from './corroborate.js';
export { finalAnswerOf } from './final-answer.js';
export { Library } from './library.js';
export { placesOf, transcriptsOf } from './places.js';
export { replyInEnvelopes } from './reply/envelopes.js';
export { hasRunningSubagent, isOperatorOf, wasPromptedWith } from './roles.js';
