import type { CarrierType, Mode } from '../../model/vocabulary.js';
import { isOperatorWork } from '../../queries/run-kinds.js';
import { statementOf, statementWith } from '../../queries/statements.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { RERUN_OR_BLOCK } from '../shared/remedies.js';

function canCarry(carrierType: CarrierType, mode: Mode, isHandoff: boolean): boolean {
  // The operator's own work has the same word for its mode and for its carrier type.
  if (isOperatorWork({ mode }) || isOperatorWork({ mode: carrierType }))
    return mode === carrierType;
  return !isHandoff || carrierType === 'external_manual_participant';
}

export const modeCarrierMismatch: RunRule = {
  id: 'mode-carrier-mismatch',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  summary: 'The mode and the carrier type cannot both be true.',
  basis: [packetProtocol('4'), packetProtocol('4.1')],
  why:
    'The main session can carry only a local skill or a synthesis, ' +
    'and a manual handoff leaves the runtime.',
  remedy: RERUN_OR_BLOCK,
  examples: [
    {
      title: 'The main session carried a path reference',
      fields: { carrier_type: 'main_session_synthesis' },
    },
  ],
  applies: ({ mode, carrierType }) => mode !== undefined && carrierType !== undefined,
  check(run) {
    const { mode, carrierType } = run;
    const handoff = statementWith(run, 'invocation_mode', 'manual_handoff');
    const statedMode = handoff ?? statementOf(run, 'invocation_mode');
    const statedCarrier = statementOf(run, 'carrier_type');
    if (!mode || !carrierType || !statedMode || !statedCarrier) return undefined;
    const fits = canCarry(carrierType, mode, handoff !== undefined);
    if (fits && (!run.skill || mode === 'local_skill_execution')) return undefined;
    return {
      place: statedCarrier.place,
      message: fits
        ? `A skill record is for a local skill execution, but the mode is ${statedMode.value}.`
        : `A run in the mode ${statedMode.value} cannot be carried by ${carrierType}.`,
      related: [related(statedMode.place, 'the mode')],
    };
  },
  checklist: { fails: ['mode', 'carrier-type'] },
};
