import { isInstanceId } from '../../model/carriers.js';
import { type Statement, placeFor } from '../../model/record.js';
import { said, saying } from '../../model/run.js';
import { quote } from '../../model/text.js';
import { CLEO_FALLBACK } from '../../model/vocabulary.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

const FILLER = /^(?:agent|subagent|instance|id|native|task|the|a|not|unavailable|同上)$/i;
const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}/][\p{L}\p{N}_./:-]*/gu) ?? [];

/** The agent's name in a value such as `security-auditor (instance a81d5e66)`, if it has one. */
function nameIn({ text }: Statement, expected: string): string | undefined {
  const [head, ...remark] = wordsOf(text).filter((word) => !FILLER.test(word));
  if (head === undefined || /^\W*(?:not|same|see)\s/i.test(text)) return undefined;
  if (head === expected || head.endsWith(`:${expected}`)) return expected;
  if (!isInstanceId(head)) return head;
  return remark.includes(expected) || head.startsWith(`${expected}-`) ? expected : undefined;
}

export const nativeAgentIdentity: RunRule = {
  id: 'native-agent-identity',
  scope: 'run',
  stage: 'prepared',
  level: 'reject',
  summary:
    "A native run names no agent, names another than its artifact declares, or records CLEO's universal fallback.",
  basis: [packetProtocol('4.3')],
  why: 'A platform that does not know an agent often runs a generic one in its place, without failing.',
  remedy: 'Install the agent on the platform and invoke it under its own name, or mark the run blocked.',
  examples: [
    { title: 'A generic agent stood in', kind: 'native', fields: { agent_id: 'general-purpose' } },
    { title: 'CLEO fell back', kind: 'native', files: { 'run-metadata.json': '{ "aliasTarget": "cleo-subagent" }' } },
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
    const expected = declared?.value ?? run.participantId!;
    const naming = [...said(run, 'agent_id'), ...said(run, 'native_agent_id')];
    const fallback =
      [...naming, ...said(run, 'alias_target')].find(
        ({ text }) => text.includes(CLEO_FALLBACK) && !/\bnot?\b|extends/i.test(text),
      ) ?? saying(run, 'tier', 'universal');
    if (fallback && expected !== CLEO_FALLBACK) {
      return {
        place: fallback.place,
        message: `CLEO ran its universal fallback, ${CLEO_FALLBACK}, in place of ${expected}.`,
      };
    }

    const other = naming.find((statement) => (nameIn(statement, expected) ?? expected) !== expected);
    if (other) {
      return {
        place: other.place,
        message: `The run names the agent ${quote(nameIn(other, expected)!)}, but ${declared ? 'its artifact declares' : 'its participant is'} ${expected}.`,
        related: declared && [related(declared.place, 'the declared name')],
      };
    }
    if (naming.some((statement) => !statement.againstOnly && nameIn(statement, expected))) return undefined;
    return {
      place: naming[0]?.place ?? placeFor(run.records[0]!, 'agent_id'),
      message: 'No record gives the registered name of the native agent that ran.',
    };
  },
};
