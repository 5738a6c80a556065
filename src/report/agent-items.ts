// `doctor` also says how each coding agent is set up. No project needs an agent, so nothing fails.
import { count } from '../common/text.js';
import { AGENTS, type AgentSetup, HOOK_EVENTS } from '../model/agents.js';
import type { CheckedItem, ItemStatus } from '../model/answers.js';

type Answer = [status: ItemStatus, text: string];

function onHooks({ agent, hooks: { missing, obstacle } }: AgentSetup): Answer {
  const remedy = `\`ccpelint init --agents ${agent}\` adds`;
  if (obstacle) return ['unchecked', `Its hooks may not run: ${obstacle}`];
  if (missing.length === HOOK_EVENTS.length)
    return ['not-applicable', `The hooks are not installed; ${remedy} them`];
  if (missing.length > 0)
    return ['unchecked', `The ${missing.join()} hook is not installed; ${remedy} it`];
  const trust = agent === 'codex' ? '; Codex runs them once you trust them with /hooks' : '';
  return ['passed', `The hooks are installed${trust}`];
}

function onTranscripts({ transcripts }: AgentSetup): Answer {
  const amount = count(transcripts.count, 'thread');
  if (transcripts.state === 'readable')
    return ['passed', `Its transcripts can be read (${amount})`];
  if (transcripts.state === 'none')
    return ['not-applicable', 'It has no transcripts on this machine'];
  return ['unchecked', 'Its transcripts cannot be read, so its runs rest on their records alone'];
}

export function agentItemsOf(setup: AgentSetup): CheckedItem[] {
  const source = AGENTS[setup.agent].title;
  return [onHooks(setup), onTranscripts(setup)].map(([status, text]) => ({
    source,
    text,
    status,
    rules: [],
    problems: [],
  }));
}
