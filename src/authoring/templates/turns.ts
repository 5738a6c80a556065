// These are the texts of a run's later turns.
import {
  COMPARISON_FILE,
  FILE_NAMES,
  type LaterTurn,
  type TurnType,
} from '../../model/vocabulary.js';
import {
  type SentInputs,
  asProse,
  carrierIdNotes,
  inputSection,
  returnRequest,
} from './invocation.js';
import { type FieldValues, sectioned } from './records.js';
import { outputRequirements } from './requirements.js';

export interface LaterInvocation extends SentInputs {
  turn: LaterTurn;
  task: string;
  folder: string;
  /** This is the path of the review turn's report. */
  report?: string;
  fields: FieldValues;
}

const BOUNDS: Partial<Record<LaterTurn, string>> = {
  planning: 'Do not review the material again, unless the task asks for that.',
};

export function turnPromptText(invocation: LaterInvocation): string {
  const { turn, task, folder, report, inputs } = invocation;
  const isOfCcra = turn !== 'follow-up';
  const fields = { ...invocation.fields, turn_type: isOfCcra ? `${turn}_turn` : undefined };
  const continuity = [
    'This goes on from your last answer in this session. Keep the role that you have.',
    isOfCcra && `Start from your report, \`${report}\`, and name it in your answer.`,
    BOUNDS[turn],
  ];
  return sectioned(`Prompt To Send: ${fields.participant_id}`, [
    ['Session Continuity Instructions', continuity.filter(Boolean).join(' ')],
    ['Current Task', asProse(task)],
    [
      'Input Files Or Embedded Inputs',
      inputs.length > 0 ? inputSection(invocation, invocation.digests) : undefined,
    ],
    ['Output Requirements', outputRequirements(fields, folder)],
    [
      'Return Instructions',
      returnRequest({
        ...fields,
        ...carrierIdNotes(fields.carrier_type),
        source_material_received: inputs.length > 0 ? '<true or false>' : undefined,
        simulation_only: 'false',
      }),
    ],
  ]);
}

/** Returns the section that puts an answered turn on record in the packet. */
export function turnNote(type: TurnType, prompt: string): string {
  return [
    `## Later Turn: ${type}`,
    '',
    `- prompt_to_send_path: ${prompt}`,
    `- based_on: ${FILE_NAMES.report}`,
    `- output_file: ${type === 'planning_turn' ? FILE_NAMES.plan : COMPARISON_FILE}`,
  ].join('\n');
}
