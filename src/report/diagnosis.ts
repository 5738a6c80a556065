import { RuleResults } from '../engine/findings.js';
import { judge } from '../engine/judge.js';
import type { AgentSetup } from '../model/agents.js';
import type { Diagnosis } from '../model/answers.js';
import type { Finding } from '../model/finding.js';
import type { Project } from '../model/project.js';
import { hasUsableRegistry } from '../queries/projects.js';
import { RULE_BY_ID } from '../rules/by-id.js';
import { RULES } from '../rules/index.js';
import type { DoctorItemId, Setup } from '../rules/roles.js';
import { consumerSetup } from '../rules/shared/basis.js';
import { agentItemsOf } from './agent-items.js';
import { checkedItemOf } from './checked-item.js';

type Item = [id: DoctorItemId, text: string, canBeChecked: boolean];

function itemsFor(project: Project): Item[] {
  const hasRoot = project.ccpeRoot?.state === 'found';
  const hasRegistry = hasUsableRegistry(project);
  const participants = project.registry?.participants.size ?? 0;
  const reachesAll = [...project.artifacts.values()].every(({ state }) => state !== 'unreachable');
  return [
    ['ccpe-root', 'The CCPE root is on this machine', hasRoot],
    ['entrypoint', 'It has the entrypoint, Interface.md', hasRoot],
    ['setup', 'It has the consumer setup', hasRoot],
    ['protocol', 'It has the packet protocol', hasRoot],
    ['registry', 'The project has a sound registry that it can update', hasRegistry],
    ['participants', `The participants are registered (${participants} in all)`, hasRegistry],
    ['artifacts', 'Every registered artifact can be read, or is pasted', hasRegistry && reachesAll],
    ['run-root', 'The project has a run root', hasRegistry],
  ];
}

function findingsFor(id: DoctorItemId, usual: readonly Finding[], setup: Setup): Finding[] {
  const results = new RuleResults(setup.place);
  for (const rule of RULES) results.add(rule, () => rule.doctor?.checks?.[id]?.(setup));
  const declared = usual.filter(({ ruleId }) => RULE_BY_ID[ruleId].doctor?.item === id);
  return [...declared, ...results.findings];
}

/** Answers the consumer setup's Environment Check, which needs no runs. */
export function diagnosisOf(setup: Setup, agents: AgentSetup[]): Diagnosis {
  const { project, show } = setup;
  const { findings } = judge(project, []);
  const cannotTell = project.waivesRegistry ? 'not-applicable' : 'unchecked';
  const items = itemsFor(project).map(([id, text, canBeChecked]) =>
    checkedItemOf(
      {
        source: consumerSetup('7'),
        text,
        rules: [],
        findings: findingsFor(id, findings, setup),
        statusWithoutFindings: canBeChecked ? 'passed' : cannotTell,
      },
      show,
    ),
  );
  const ok = items.every(({ status }) => status !== 'failed');
  return {
    version: 1,
    project: show(project.root),
    ok,
    items: [...items, ...agents.flatMap(agentItemsOf)],
  };
}
