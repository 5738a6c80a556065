import { listOf } from '../../common/text.js';
import type { Field } from '../../model/fields.js';
import type { RunRule } from '../rule.js';
import { absence } from '../shared/absence.js';
import { packetProtocol } from '../shared/basis.js';
import { invalidStatementsOf } from '../shared/invalid-statements.js';
import { missingFactsOf } from '../shared/missing-facts.js';

const NOUNS: Partial<Record<Field, string>> = {
  participant_id: 'a registered participant',
  canonical_artifact_path: "an artifact's path",
  invocation_mode: 'a mode',
  carrier_type: 'a carrier type',
};

export const requiredField: RunRule = {
  id: 'required-field',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  summary:
    'No record shows who ran, from which artifact, in which mode or on which kind of carrier. ' +
    'A synthesis needs only the last two.',
  basis: [packetProtocol('12')],
  why:
    'Every other check starts from these fields. ' +
    'Registry defaults never fill a gap in evidence.',
  remedy:
    'These are recorded when a run is made, not guessed afterwards. ' +
    'Start a new run with `ccpelint new` and invoke the participant, or mark the run blocked.',
  examples: [
    { title: 'No mode', fields: { invocation_mode: null } },
    {
      title: "The template's choices were left in",
      fields: { carrier_type: 'codex_thread_participant | agent_subsession_participant' },
    },
    {
      title: 'Only the notes give the mode, in a sentence',
      passes: true,
      fields: { invocation_mode: null },
      files: { 'run-notes.md': 'The critic was given its role by path.\n' },
      alongWith: ['packet-incomplete'],
    },
  ],
  applies: (run) => (run.packet ?? run.skill) !== undefined,
  check(run) {
    // A word outside its list is reported as invalid-value.
    const missing = missingFactsOf(run).filter(
      (field) => invalidStatementsOf(run, field).length === 0,
    );
    const field = missing.find((each) => run.nearest(each)) ?? missing[0];
    if (!field) return undefined;
    const message = `No ${listOf(missing, 'or')} could be read from any record.`;
    return { ...absence(run, { field, message, noun: NOUNS[field] ?? field }), about: missing };
  },
  checklist: {
    decides: ['participant', 'artifact', 'mode', 'carrier-type'],
    fails: ['registered', 'artifact-bound'],
  },
};
