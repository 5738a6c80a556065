import { quote } from '../../common/text.js';
import { CLEO_FALLBACK } from '../../model/vocabulary.js';
import { statementWith, statementsOf } from '../../queries/statements.js';
import { type RunRule, related } from '../rule.js';
import { absence } from '../shared/absence.js';
import { packetProtocol } from '../shared/basis.js';

export const nativeAgentIdentity: RunRule = {
  id: 'native-agent-identity',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  needs: ['ccpe-root'],
  summary:
    'A native run names no agent, names another than its artifact declares, ' +
    "or records CLEO's universal fallback.",
  basis: [packetProtocol('4.3')],
  why:
    'A platform that does not know an agent often runs a generic one in its place, ' +
    'without failing.',
  remedy:
    'Install the agent on the platform and invoke it under its own name, or mark the run blocked.',
  examples: [
    { title: 'A generic agent stood in', kind: 'native', fields: { agent_id: 'general-purpose' } },
    {
      title: 'CLEO fell back',
      kind: 'native',
      files: { 'run-metadata.json': '{ "aliasTarget": "cleo-subagent" }' },
    },
    {
      title: 'A name and an instance id',
      passes: true,
      kind: 'native',
      output: { agent_id: 'docs-worker (instance a81d5e6602fc47b39)' },
    },
  ],
  applies: (run) => run.mode === 'native_agent_id' && run.participantId !== undefined,
  check(run) {
    const declared = run.artifact?.name;
    const expected = declared?.value ?? run.participantId;
    const names = statementsOf(run, 'native_agent_id');
    const fallback =
      [...names, ...statementsOf(run, 'alias_target')].find(
        ({ value, basis }) => value === CLEO_FALLBACK && basis === 'label',
      ) ?? statementWith(run, 'tier', 'universal');
    if (fallback && expected !== CLEO_FALLBACK) {
      return {
        place: fallback.place,
        message: `CLEO ran its universal fallback, ${CLEO_FALLBACK}, in place of ${expected}.`,
      };
    }

    const other = names.find(({ value, basis }) => value !== expected && basis === 'label');
    if (other) {
      const whoExpects = declared ? 'its artifact declares' : 'its participant is';
      return {
        place: other.place,
        message: `The run names the agent ${quote(other.value)}, but ${whoExpects} ${expected}.`,
        related: declared && [related(declared.place, 'the declared name')],
      };
    }
    if (names.some(({ value, againstOnly }) => value === expected && !againstOnly))
      return undefined;
    return absence(run, {
      field: 'agent_id',
      message:
        `The registered name of the native agent that ran, ${expected}, ` +
        'was not found in any record.',
      noun: 'that name',
    });
  },
  checklist: { fails: ['carrier'] },
};
