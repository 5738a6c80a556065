import { shortened } from '../common/text.js';
import type { Fact } from '../model/answers.js';
import type { Field } from '../model/fields.js';
import type { Run } from '../model/run.js';
import type { Statement } from '../model/statement.js';
import { isSynthesis } from '../queries/run-kinds.js';

const MAX_VALUE_LENGTH = 200;

export const shownValue = (text: string): string => shortened(text, MAX_VALUE_LENGTH);

function factOf({ field, value, basis, place, paths = [] }: Statement): Fact {
  const isList = field === 'input_files' && paths.length > 0;
  const text = isList ? paths.map((path) => path.text).join(', ') : value;
  return { field, value: shownValue(text), basis, ...place };
}

/** A packet is written before the launch, so for these fields the result's word comes first. */
const isSettledByLaunch = (field: Field, run: Run): boolean =>
  field === 'execution_status' || (field === 'simulation_only' && !isSynthesis(run));

const packetLast = (one: Statement, other: Statement): number =>
  Number(one.origin === 'packet') - Number(other.origin === 'packet');

function replyFactOf({ output }: Run): Fact | undefined {
  if (!output || output.reply.nonReply) return undefined;
  const { lines, place } = output.reply;
  const opening = lines.find(({ number }) => number === place.line)?.text.trim();
  if (!opening) return undefined;
  return { field: 'reply', value: shownValue(opening), basis: 'label', ...place };
}

/** Returns each value of each field once, at the place that counts most. */
export function countedFactsOf(run: Run): Fact[] {
  const facts: Fact[] = [];
  for (const [field, all] of run.statements) {
    if (field === 'native_agent_id' && run.mode !== 'native_agent_id') continue;
    const statements = isSettledByLaunch(field, run) ? all.toSorted(packetLast) : all;
    const values = new Set<string>();
    for (const fact of statements.map(factOf)) {
      if (!values.has(fact.value)) facts.push(fact);
      values.add(fact.value);
    }
  }
  const reply = replyFactOf(run);
  return reply ? [...facts, reply] : facts;
}
