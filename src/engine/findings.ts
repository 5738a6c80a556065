// Every finding is made here, and only here is it decided whether a finding rejects a run.
import { messageOf } from '../common/errors.js';
import type { Finding, FindingDraft } from '../model/finding.js';
import type { Place } from '../model/place.js';
import type { RuleId } from '../model/rule-ids.js';
import type { RunSummary } from '../model/run-summary.js';
import { type Outcome, UNCHECKED } from '../rules/outcome.js';
import type { Rule } from '../rules/rule.js';

export function findingOf(rule: Rule, draft: FindingDraft): Finding {
  return {
    ...draft,
    ruleId: rule.id,
    level: draft.level ?? rule.level,
    help: draft.help ?? rule.remedy,
  };
}

/** A rule that throws has not passed, so its fault rejects, whatever the rule's usual level. */
export function internalFaultOf(rule: Rule, place: Place, error: unknown): Finding {
  const draft: FindingDraft = {
    place,
    level: 'reject',
    message: `ccpelint failed while checking ${rule.id}: ${messageOf(error)}`,
    help: 'This is an internal fault of ccpelint, not of your files. Please report it.',
  };
  return { ...findingOf(rule, draft), isInternalFault: true };
}

/** This collects what some rules found, and which of them could not tell. */
export class RuleResults {
  readonly findings: Finding[] = [];
  readonly unchecked: RuleId[] = [];

  /** An internal fault is reported at `place`, since the rule that threw gave none. */
  constructor(private readonly place: Place) {}

  add(rule: Rule, check: () => Outcome): void {
    try {
      const outcome = check();
      if (outcome === undefined) return;
      if (outcome === UNCHECKED) this.unchecked.push(rule.id);
      else for (const draft of [outcome].flat()) this.findings.push(findingOf(rule, draft));
    } catch (error) {
      this.findings.push(internalFaultOf(rule, this.place, error));
    }
  }
}

export const rejects = (finding: Finding, run: RunSummary): boolean =>
  finding.rejectsRun?.(run) ?? finding.level === 'reject';
