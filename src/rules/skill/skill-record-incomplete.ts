import { basename } from '../../common/paths.js';
import { listOf, quote } from '../../common/text.js';
import { type Field, SKILL_RECORD_FIELDS } from '../../model/fields.js';
import type { FindingDraft } from '../../model/finding.js';
import type { RunRecord } from '../../model/record.js';
import type { Run } from '../../model/run.js';
import { placeFor, statementOf, statementsOf } from '../../queries/statements.js';
import { validateSkillRecord } from '../../schemas/validators.js';
import type { RunRule } from '../rule.js';
import { absence } from '../shared/absence.js';
import { packetProtocol } from '../shared/basis.js';
import { invalidStatementsOf } from '../shared/invalid-statements.js';
import { MAX_QUOTED_PATH } from '../shared/limits.js';
import { fieldsLackedBy } from '../shared/record-schemas.js';
const INPUT_FIELDS: readonly Field[] = ['task_input', 'files_read', 'input_files', 'current_task'];
const SHOWN_BY_LOG: Record<string, string> = {
  'dry-run': 'only a dry run',
  empty: 'that nothing was checked',
};

const namesOf = (fields: Field[]): string =>
  listOf(
    fields.map((field) => field.replaceAll('_', ' ')),
    'or',
  );

function failureOf(run: Run): FindingDraft | undefined {
  const [failure] = [
    ...invalidStatementsOf(run, 'validation_checks'),
    ...invalidStatementsOf(run, 'procedure_steps_completed'),
  ];
  if (!failure) return undefined;
  const what =
    failure.shortfall === 'failure'
      ? 'its own validation failed'
      : 'its steps or checks were not carried out';
  return {
    place: failure.place,
    message: `The skill record says that ${what}: ${quote(failure.text)}.`,
    about: [failure.field],
  };
}

/**
 * Reports a failure in the run's log that the skill record does not mention. An error exit or a dry
 * run counts only if the checks name that log, since a script may exit with an error because it
 * found something wrong in the material.
 */
function failedScriptOf(run: Run): FindingDraft | undefined {
  const checks = statementOf(run, 'validation_checks')?.value ?? '';
  const failure = statementsOf(run, 'script_failure').find(
    ({ value, place }) =>
      (value !== 'error' && value !== 'dry-run') || checks.includes(basename(place.file)),
  );
  if (!failure || run.mentionsRetry) return undefined;
  const shown = SHOWN_BY_LOG[failure.value] ?? 'a failure';
  return {
    place: failure.place,
    message:
      `The run's log shows ${shown}, and the skill record tells neither of that ` +
      'nor of a second try.',
  };
}

function missingPartOf(run: Run): FindingDraft | undefined {
  const lacking: Field[] = [];
  if (!INPUT_FIELDS.some((field) => statementOf(run, field))) lacking.push('task_input');
  for (const field of ['procedure_steps_completed', 'validation_checks'] as const)
    if (!statementOf(run, field)) lacking.push(field);
  const [field] = lacking;
  if (!field) return undefined;
  const message = `No ${namesOf(lacking)} could be read from the skill record.`;
  return {
    ...absence(run, { field, message, noun: 'that part', records: run.skill && [run.skill] }),
    about: lacking,
  };
}

function warningsFor(skill: RunRecord, { written }: Run): FindingDraft[] {
  // "None" is a fair answer to what was written or skipped.
  const lacking = fieldsLackedBy(skill, SKILL_RECORD_FIELDS, validateSkillRecord).filter(
    (field) => !skill.statements.has(field),
  );
  const drafts: FindingDraft[] = written
    .filter(({ state, written: path }) => state === 'missing' && path.certain)
    .map(({ written: path }) => ({
      place: path.place,
      message:
        `The skill says that it wrote ${quote(path.text, MAX_QUOTED_PATH)}, ` +
        'which is not there.',
    }));
  if (lacking[0]) {
    const message = `No part of the skill record could be read as ${namesOf(lacking)}.`;
    drafts.push({ place: placeFor(skill, lacking[0]), message, about: lacking, isAbsence: true });
  }
  return drafts.map((draft) => ({ ...draft, level: 'warning' }));
}

export const skillRecordIncomplete: RunRule = {
  id: 'skill-record-incomplete',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  summary:
    'A skill record shows no input, no steps or no checks, ' +
    'or says that its steps were not run or that its own validation failed. ' +
    'Other parts missing, or a written file that is not there, are a warning.',
  basis: [packetProtocol('3')],
  why: 'These parts are what shows that the skill was followed and its result checked.',
  remedy:
    'Execute the skill from its spec and record each part as you do it. ' +
    'If it cannot be run, mark the run blocked (`ccpelint record --blocked`).',
  examples: [
    { title: 'No checks', kind: 'skill', fields: { validation_checks: 'TBD' } },
    {
      title: 'Its own check failed',
      kind: 'skill',
      fields: { validation_checks: 'FAILED: 3 of 9 lines are in no part.' },
    },
    {
      title: 'Its script crashed',
      kind: 'skill',
      files: { 'console.txt': 'step 1 ok\nTraceback (most recent call last):\n' },
    },
    {
      title: 'It found a fault in the material',
      passes: true,
      kind: 'skill',
      fields: {
        validation_checks:
          'All lines are placed. One heading in the draft fails the length check and is flagged.',
      },
    },
  ],
  applies: (run) => run.skill !== undefined,
  check: (run) =>
    failureOf(run) ??
    failedScriptOf(run) ??
    missingPartOf(run) ??
    (run.skill && warningsFor(run.skill, run)),
  checklist: { fails: ['skill-record'] },
};
