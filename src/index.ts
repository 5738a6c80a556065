export { approve, fix, init, newRun, newTurn, record, register } from './api/authoring.js';
export { type BaselineOptions, writeBaseline } from './api/baseline.js';
export { LintSession } from './api/lint-session.js';
export type { LintOptions } from './api/lint-options.js';
export { lint, lintAndFormat } from './api/lint.js';
export { type GateOptions, type StatusOptions, gate, status } from './api/gate.js';
export { checklist, doctor, preflight, show } from './api/questions.js';
export { explain, rules } from './api/rules.js';
export type {
  ApproveOptions,
  InitOptions,
  NewRunOptions,
  NewTurn,
  NewTurnOptions,
  RecordOptions,
  RegisterOptions,
  Registered,
  SetUp,
} from './authoring/options.js';
export { isUsageError } from './common/errors.js';
export type {
  CheckedItem,
  Checklist,
  Diagnosis,
  Fact,
  ItemStatus,
  Preflight,
  RunAccount,
  UncountedLine,
} from './model/answers.js';
export type { Approval } from './model/approval.js';
export type { ConfigFile } from './model/config.js';
export type { CorroborationStatus, TranscriptCheck } from './model/corroboration.js';
export type { Edit } from './model/edit.js';
export type { Freshness, StaleReason } from './model/freshness.js';
export type {
  GateAnswer,
  GatedRun,
  Objection,
  RunStatus,
  StageStatus,
  StatusAnswer,
} from './model/gate.js';
export type { Place, RelatedPlace } from './model/place.js';
export type {
  BriefFinding as Cause,
  Report,
  ReportedFinding as Finding,
  RunResult,
  Severity,
  Summary,
} from './model/report.js';
export type { RuleInfo } from './model/rule-info.js';
export type { Verdict } from './model/vocabulary.js';
export type { FormattedLint } from './report/formatted-lint.js';
export type { Format } from './reporters/index.js';
export type { Options } from './workspace/options.js';
export type { FileSource, FolderEntry, PathKind } from './workspace/source.js';
