export { type InitOptions, init } from './api/authoring/init.js';
export { type NewRunOptions, newRun } from './api/authoring/new-run.js';
export { type RecordOptions, record } from './api/authoring/record.js';
export { type RegisterOptions, type Registered, register } from './api/authoring/register.js';
export { type BaselineOptions, writeBaseline } from './api/baseline.js';
export { fix } from './api/fix.js';
export { type FormattedLint, lintAndFormat } from './api/format.js';
export { type LintOptions, lint } from './api/lint.js';
export type { Options } from './api/options.js';
export {
  type GateOptions,
  type StatusOptions,
  checklist,
  doctor,
  gate,
  preflight,
  show,
  status,
} from './api/questions.js';
export { explain, rules } from './api/rules.js';
export { LintSession } from './api/session.js';
export type { RuleInfo } from './examples/describe.js';
export type {
  CheckedItem,
  Checklist,
  Diagnosis,
  Fact,
  GateAnswer,
  ItemStatus,
  Preflight,
  RunAccount,
  UncountedLine,
} from './model/answers.js';
export type { ConfigFile } from './model/config.js';
export type { CorroborationStatus, TranscriptCheck } from './model/corroboration.js';
export type { Edit } from './model/edit.js';
export { isUsageError } from './common/errors.js';
export type { Place } from './model/place.js';
export type {
  Cause,
  Finding,
  RelatedPlace,
  Report,
  RunResult,
  Severity,
  Summary,
} from './model/report.js';
export type { Verdict } from './model/vocabulary.js';
export type { Format } from './reporters/index.js';
export type { FileSource, FolderEntry, PathKind } from './workspace/source.js';
