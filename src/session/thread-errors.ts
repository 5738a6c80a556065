// Some of what is wrong when an agent wants to stop is not that agent's to mend, or not yet.
import { unlessUnusable } from '../common/errors.js';
import { readOutput } from '../evidence/output/output.js';
import type { ReportedFinding } from '../model/report.js';
import type { RuleId } from '../model/rule-ids.js';
import type { Run } from '../model/run.js';
import type { StoppingThread } from '../model/stopping-thread.js';
import { statementIn } from '../queries/statements.js';
import {
  hasNamed,
  hasRunningSubagent,
  isOperatorOf,
  wasPromptedWith,
} from '../transcripts/index.js';
import { unlessUnreadable } from '../workspace/read-text.js';
import type { OpenProjects } from './open-projects.js';
import type { ProjectReader } from './project-reader.js';

const AWAITING_RESULT: readonly string[] = ['packet-only', 'prompt-only'] satisfies RuleId[];
const REWRITE_RULE: RuleId = 'evidence-rewritten';
const MAX_WAITING_RUNS = 100;

/** A participant's answer ends with return metadata, which shows even without a transcript. */
function answersOneOf(reader: ProjectReader, lastMessage: string, runs: Run[]): boolean {
  const answer = unlessUnreadable(() => readOutput('', lastMessage, reader.glossary));
  const id = statementIn(answer, 'participant_id')?.value;
  if (id === undefined || !statementIn(answer, 'simulation_only')) return false;
  return runs.some(({ participantId, hasResult }) => participantId === id && !hasResult);
}

function isParticipantIn(
  projects: OpenProjects,
  reader: ProjectReader,
  { id = '', lastMessage = '' }: StoppingThread,
  faulty: ReadonlySet<string | undefined>,
): boolean {
  const library = reader.inquiry?.library;
  const summaries = unlessUnusable(() => projects.judge(reader).tree.runs) ?? [];
  const othersRuns = (paths: string[]): Run[] =>
    paths.map((path) => reader.readRun(path)).filter((run) => !isOperatorOf(library, id, run));

  const carried = summaries.filter(({ carriers }) => carriers.some(({ value }) => value === id));
  // Without its transcript, a thread that gave its own id may have played the participant.
  if (library?.has(id) && othersRuns(carried.map(({ path }) => path)).length > 0) return true;

  const unanswered = summaries.filter(({ path, hasResult }) => !hasResult && !faulty.has(path));
  const open = [...summaries.filter(({ path }) => faulty.has(path)), ...unanswered.reverse()];
  const runs = othersRuns(open.slice(0, MAX_WAITING_RUNS).map(({ path }) => path));
  if (runs.length === 0) return false;
  return (
    answersOneOf(reader, lastMessage, runs) ||
    (library !== undefined && wasPromptedWith(library, id, runs))
  );
}

/** Returns the errors for which a thread is to be sent back. */
export function errorsOfThread(
  projects: OpenProjects,
  thread: StoppingThread,
  errors: ReportedFinding[],
): ReportedFinding[] {
  const { absolute } = projects.paths;
  const { id = '' } = thread;
  const folderOf = ({ run }: ReportedFinding): string | undefined =>
    run === null ? undefined : absolute(run);
  const readerOf = ({ file }: ReportedFinding): ProjectReader => projects.readerAt(absolute(file));
  const runOf = (error: ReportedFinding): Run | undefined => {
    const folder = folderOf(error) ?? '';
    return readerOf(error).runFolders.has(folder) ? readerOf(error).readRun(folder) : undefined;
  };
  const readers = [...new Set(errors.map(readerOf))];
  const library = readers[0]?.inquiry?.library;

  const faulty = new Set(errors.map(folderOf));
  const isParticipant = readers.some((reader) => isParticipantIn(projects, reader, thread, faulty));
  const isWaiting =
    thread.hasRunningTask || (library !== undefined && hasRunningSubagent(library, id));
  if (!isParticipant && !isWaiting) return errors;

  const isStillToCome = (error: ReportedFinding): boolean =>
    AWAITING_RESULT.includes(error.ruleId) && runOf(error)?.declaredVerdict === 'blocked';
  const isOwnDoing = (error: ReportedFinding): boolean => {
    const run = runOf(error);
    if (run && isOperatorOf(library, id, run)) return true;
    const path = folderOf(error);
    if (error.ruleId !== REWRITE_RULE || !library || path === undefined) return false;
    return hasNamed(library, id, { path });
  };
  return errors
    .filter((error) => !isWaiting || !isStillToCome(error))
    .filter((error) => !isParticipant || isOwnDoing(error));
}
