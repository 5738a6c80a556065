// This prepares a later turn of a run, for the carrier that gave its reply.
import { UsageError } from '../common/errors.js';
import { child, relative } from '../common/paths.js';
import { withLineFeeds } from '../common/text.js';
import { oneOf } from '../messages/nearest.js';
import type { Field } from '../model/fields.js';
import type { Run } from '../model/run.js';
import { LATER_TURNS, type LaterTurn } from '../model/vocabulary.js';
import { turnPromptName } from '../queries/file-names.js';
import { isCcra, isOperatorWork } from '../queries/run-kinds.js';
import { statementOf } from '../queries/statements.js';
import type { OpenProjects } from '../session/open-projects.js';
import { onlyRunAt } from '../session/selection.js';
import { writingIn } from '../workspace/write.js';
import { inputFiles, inputsToSend } from './inputs.js';
import { LockedRun } from './locked-run.js';
import { listedPath } from './names.js';
import type { NewTurn, NewTurnOptions } from './options.js';
import { receiptCovering, requireIntact, requireUsableReceipt } from './sealing.js';
import type { FieldValues } from './templates/records.js';
import { turnPromptText } from './templates/turns.js';

const TURN_ENDING = /_turn$/;
const CARRIED_FIELDS: readonly Field[] = [
  'participant_id',
  'source_primary_language',
  'output_language_policy',
  'human_review_language_requirement',
];

function requireContinuable(run: Run, turn: LaterTurn): void {
  if (isOperatorWork(run))
    throw new UsageError(
      'A skill or a synthesis has no carrier to go on with. Redo it with --supersedes.',
    );
  if (!run.packet || !run.output || run.declaredVerdict !== undefined)
    throw new UsageError(
      'The run has no reply yet. Record its first turn before you prepare another.',
    );
  if (run.unansweredPrompt) {
    throw new UsageError(
      `${run.unansweredPrompt} already exists, and has no answer yet. ` +
        'Record that with --append, or delete the file if it was never sent.',
    );
  }
  if (turn !== 'follow-up' && !(isCcra(run) && run.report))
    throw new UsageError(`A ${turn} turn follows a Local CCRA review that has its report.`);
  requireUsableReceipt(run);
  requireIntact(run.breaches);
}

function fieldsOf(run: Run): FieldValues {
  const fields: FieldValues = { run_id: run.runId, carrier_type: run.carrierType };
  for (const field of CARRIED_FIELDS) fields[field] = statementOf(run, field)?.value;
  return fields;
}

export function writeTurn(projects: OpenProjects, path: string, options: NewTurnOptions): NewTurn {
  const { reader, folder } = onlyRunAt(projects, path);
  const turn = oneOf('turn', (options.turn ?? 'follow-up').replace(TURN_ENDING, ''), LATER_TURNS);
  const task = withLineFeeds(options.task).trim();
  if (!task) throw new UsageError('The task is empty.');
  const files = inputFiles(projects.paths, reader, options.inputs ?? [], false);
  const inputs = inputsToSend(reader, files, reader.readRun(folder).carrierType, folder);

  return writingIn(folder, (staging) => {
    const locked = new LockedRun(reader, folder, staging);
    const { run } = locked;
    requireContinuable(run, turn);
    const answered = (receiptCovering(locked)?.predicate.earlierTurns.length ?? 0) + 1;
    const prompt = child(folder, turnPromptName(answered + 1, turn));
    const text = turnPromptText({
      ...inputs,
      turn,
      task,
      folder: relative(reader.root, folder),
      report: run.report && listedPath(reader, run.report.start.file),
      fields: fieldsOf(run),
    });
    staging.create(prompt, text);
    const carrierId = run.carriers[0]?.value ?? null;
    return { run: projects.show(folder), prompt: projects.show(prompt), carrierId };
  });
}
