import type { RecordKind } from '../model/record.js';
import type { Entry } from './entry.js';

/** What the fields at some point of a record are about. */
export interface Scope {
  subject: 'run' | 'operator' | 'history' | 'other';
  inCarrier?: boolean;
  ofTurn?: boolean;
  againstOnly?: boolean;
  /** The entries here are the items of a list of input or context files. */
  inFileList?: boolean;
}

const OPERATOR = /^(?:orchestrator|parent|main|operator)(?:session|thread|agent)?$|^(?:主会话|主线程|父会话)$/;
const HISTORY =
  /history$|^(?:attempts?|retries|supersede[sd]|replaces|previous|prior|earlier)|^(?:first|failed|old)attempt|历史|^上一?[次轮]|^此前/;
const OTHER_THINGS = /^(?:gates?|tests?|helpers?|checks?|validation)(?:results?|status|outputs?)?$/;
const CARRIER = /^(?:carrier|child|subagent|thread|session|childsession|childthread)$/;
const THIS_RUN =
  /^(?:carrier|identity|invocation|flags|run|execution|return|participant|skill|canonical|artifact|evidence|ccpe|ccra|cleo|resolution|resolver|meta|turns?\d*$|status$)/;

function subjectUnder(entry: Entry, kind: RecordKind): Scope['subject'] {
  const { name, form } = entry;
  // Several rows under the same keys describe several things.
  if (form === 'row') return 'other';
  if (!name || (name.field && kind !== 'notes')) return 'run';
  if (OPERATOR.test(name.key) && !(form === 'heading' && kind !== 'notes')) return 'operator';
  if (HISTORY.test(name.key)) return 'history';
  if (kind !== 'notes') return 'run';
  // Notes have no schema: a group of JSON counts only if it is known to describe the run.
  const isAboutRun = form === 'data' ? THIS_RUN.test(name.key) || CARRIER.test(name.key) : !OTHER_THINGS.test(name.key);
  return isAboutRun ? 'run' : 'other';
}

export function scopeUnder(entry: Entry, scope: Scope, kind: RecordKind): Scope {
  if (scope.subject !== 'run' || (entry.name?.section && !scope.inFileList && !scope.inCarrier)) return scope;
  const isFileList = entry.name?.field === 'input_files' || entry.name?.field === 'context_files';
  const describesAFile = scope.inFileList === true && (entry.form === 'line' || entry.form === 'data');
  const subject = describesAFile ? 'other' : subjectUnder(entry, kind);
  const inCarrier = entry.name !== undefined && CARRIER.test(entry.name.key);
  if (subject === 'run' && !inCarrier && !isFileList && !scope.inCarrier && !scope.inFileList) return scope;
  return { ...scope, subject, inCarrier, inFileList: isFileList };
}
