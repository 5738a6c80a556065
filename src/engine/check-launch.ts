import type { Finding } from '../model/finding.js';
import type { Project } from '../model/project.js';
import type { Run } from '../model/run.js';
import { RULE_BY_ID } from '../rules/by-id.js';
import { RULES } from '../rules/index.js';
import type { Tree } from '../rules/tree.js';
import { checkRun } from './check-run.js';
import { RuleResults, rejects } from './findings.js';
import { judge, judgedRunAt } from './judge.js';

/** Returns the run as it stood before launch, whether it has stopped or returned since. */
export function beforeLaunch(run: Run): Run {
  return {
    ...run,
    records: run.records.filter((record) => record !== run.output),
    output: undefined,
    hasResult: false,
    otherArtifactLoaded: undefined,
    replies: [],
    breaches: [],
    declaredVerdict: 'blocked',
    stop: undefined,
  };
}

function stopsLaunch({ ruleId, isInternalFault }: Finding): boolean {
  const { preflight, level } = RULE_BY_ID[ruleId];
  return isInternalFault ?? preflight?.stopsLaunch ?? level !== 'warning';
}

/** Returns the findings that stop a run from being launched. */
export function checkLaunch(run: Run, project: Project, tree: () => Tree): Finding[] {
  const judgement = judge(project, [checkRun(run, project)]);
  const { summary, findings: own } = judgedRunAt(judgement, run.path);
  const results = new RuleResults(run.anchor);
  const { findings } = results;
  for (const finding of own) if (stopsLaunch(finding)) findings.push(finding);
  for (const finding of judgement.findings) if (rejects(finding, summary)) findings.push(finding);
  for (const rule of RULES) {
    results.add(rule, () => rule.preflight?.check?.({ run, project, findings, tree }));
  }
  return findings;
}
