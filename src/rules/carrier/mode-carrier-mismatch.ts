import { statementOf, statementWith } from '../../queries/statements.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { RERUN_OR_BLOCK } from '../shared/remedies.js';

const OPERATOR_WORK = ['local_skill_execution', 'main_session_synthesis'];

export const modeCarrierMismatch: RunRule = {
  id: 'mode-carrier-mismatch',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  summary: 'The mode and the carrier type cannot both be true.',
  basis: [packetProtocol('4'), packetProtocol('4.1')],
  why: 'The main session can carry only a local skill or a synthesis, and a manual handoff leaves the runtime.',
  remedy: RERUN_OR_BLOCK,
  examples: [
    {
      title: 'The main session carried a path reference',
      fields: { carrier_type: 'main_session_synthesis' },
    },
  ],
  applies: ({ mode, carrierType }) => mode !== undefined && carrierType !== undefined,
  check(run) {
    const [mode, carrier] = [run.mode!, run.carrierType!];
    const handoff = statementWith(run, 'invocation_mode', 'manual_handoff');
    const fits =
      OPERATOR_WORK.includes(mode) || OPERATOR_WORK.includes(carrier)
        ? mode === carrier
        : !handoff || carrier === 'external_manual_participant';
    if (fits && (!run.skill || mode === 'local_skill_execution')) return undefined;
    const stated = handoff ?? statementOf(run, 'invocation_mode')!;
    return {
      place: statementOf(run, 'carrier_type')!.place,
      message: fits
        ? `A skill record is for a local skill execution, but the mode is ${stated.value}.`
        : `A run in the mode ${stated.value} cannot be carried by ${carrier}.`,
      related: [related(stated.place, 'the mode')],
    };
  },
  checklist: { fails: ['mode', 'carrier-type'] },
};
