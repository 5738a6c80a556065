import type { RuleSettings } from '../model/config.js';
import type { Silenced } from '../model/record.js';
import type { Severity } from '../model/report.js';
import { RULE_BY_ID } from '../rules/index.js';
import type { Fault } from './check-run.js';

/** A config, with its globs ready to match absolute paths. */
export interface Display {
  rules: RuleSettings;
  overrides: { matches: (file: string) => boolean; rules: RuleSettings }[];
  isIgnored: (path: string) => boolean;
}

/** How a fault is shown, if at all. This comes after the verdicts and cannot change them. */
export function severityOf(
  { ruleId, isMinor, place: { file } }: Fault,
  display: Display,
  silenced: readonly Silenced[],
): Severity | undefined {
  const isWarning = isMinor === true || RULE_BY_ID.get(ruleId)!.level === 'warning';
  const override = display.overrides.findLast(
    ({ matches, rules }) => rules[ruleId] !== undefined && matches(file),
  );
  const setting = (override?.rules ?? display.rules)[ruleId] ?? (isWarning ? 'warn' : 'error');
  if (setting === 'off' || display.isIgnored(file)) return undefined;
  if (setting === 'error') return 'error';
  // The orchestrator writes these files, so a comment in one never silences an error, even one shown as a warning.
  return isWarning && silenced.some((each) => each.ruleId === ruleId && each.file === file)
    ? undefined
    : 'warning';
}
