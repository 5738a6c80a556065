import { isSynthesis } from '../../queries/run-kinds.js';
import { statementIn } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

const JUDGMENT_AGENT_TYPES = ['ccpe_agent', 'ccpe_lite'];

export const locatorOnlySource: RunRule = {
  id: 'locator-only-source',
  scope: 'run',
  when: 'once-prepared',
  level: 'warning',
  summary: "A judgment agent's only inputs are named as source maps or locators.",
  basis: [packetProtocol('4.3')],
  why: 'A map of line numbers holds nothing to judge.',
  remedy: 'Invoke the participant with the source itself.',
  examples: [
    {
      title: 'Only a source map',
      id: 'auditor',
      packet: { input_files: 'drafts/source-map.md' },
      project: { 'drafts/source-map.md': 'S1: lines 1-9\n' },
    },
  ],
  applies: (run) => JUDGMENT_AGENT_TYPES.includes(run.participantType ?? '') && !isSynthesis(run),
  check({ inputs, packet }) {
    const [first] = inputs;
    if (!first || statementIn(packet, 'embedded_inputs')) return undefined;
    if (!inputs.every(({ written }) => written.isLocator)) return undefined;
    return {
      place: first.written.place,
      message:
        'The only inputs are source maps or locators, ' +
        'so the participant may never have seen the source.',
    };
  },
};
