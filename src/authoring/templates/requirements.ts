// These sentences tell a participant what its answer must be like.
import {
  BEFORE_AFTER_SECTIONS,
  COMPARISON_FILE,
  FILE_NAMES,
  FINAL_ACTIONS,
  PLAN_SECTIONS,
  REPORT_SECTIONS,
  TURN_TYPES,
  type TurnType,
} from '../../model/vocabulary.js';
import type { FieldValues } from './records.js';

const DOCUMENTS: Record<TurnType, [noun: string, file: string]> = {
  review_turn: ['review report', FILE_NAMES.report],
  planning_turn: ['plan for the next review', FILE_NAMES.plan],
  comparison_turn: ['comparison note', COMPARISON_FILE],
};

const listed = (sections: string[]): string => sections.map((name) => `- ${name}`).join('\n');

const SHAPES: Partial<Record<TurnType, string>> = {
  review_turn: [
    'Use these headings, in English whatever the language of the text:',
    listed(REPORT_SECTIONS),
    'If the material has evidence from before and after a change, use these too:',
    listed(BEFORE_AFTER_SECTIONS),
    `The final action is one of ${FINAL_ACTIONS.join(', ')}.`,
  ].join('\n\n'),
  planning_turn: [
    'Use these headings, in English whatever the language of the text:',
    listed(PLAN_SECTIONS),
  ].join('\n\n'),
};

function onLanguage(fields: FieldValues): string | undefined {
  const { source_primary_language: source, output_language_policy: policy } = fields;
  if (fields.human_review_language_requirement)
    return `Write in this language: ${fields.human_review_language_requirement}.`;
  if (!policy) return undefined;
  return `Write in the main language of the inputs${source ? `, which is ${source}` : ''}.`;
}

function onTurn(
  { turn_type: written, knowledge_base_path: base }: FieldValues,
  folder: string,
): string[] {
  const type = TURN_TYPES.find((each) => each === written);
  if (!type) return [];
  const [noun, file] = DOCUMENTS[type];
  const opening =
    `This is a ${type}. ${base ? `Judge against the knowledge base in \`${base}\`. ` : ''}` +
    `Give the whole ${noun} as your reply; it is saved as \`${folder}/${file}\`.`;
  return [opening, SHAPES[type] ?? ''];
}

export function outputRequirements(fields: FieldValues, folder: string): string | undefined {
  const onGate =
    fields.human_confirmation_artifact === 'true' &&
    'A person will read your answer, and confirm or correct it before the work goes on.';
  return (
    [...onTurn(fields, folder), onLanguage(fields), onGate].filter(Boolean).join('\n\n') ||
    undefined
  );
}
