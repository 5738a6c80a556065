import { relative } from '../common/paths.js';
import type { Config, RuleSettings } from '../model/config.js';
import type { Finding } from '../model/finding.js';
import type { Silenced } from '../model/record.js';
import type { Severity } from '../model/report.js';
import { globMatcher } from '../workspace/globs.js';

type PathTest = (path: string) => boolean;

function matcherOf(globs: string[], folder: string): PathTest {
  if (globs.length === 0) return () => false;
  const matches = globMatcher(globs);
  return (path) => matches(relative(folder, path));
}

/** This holds what a config says is shown. It is applied after the verdicts, and changes none. */
export class DisplaySettings {
  readonly isIgnored: PathTest;
  private readonly rules: RuleSettings;
  private readonly overrides: { matches: PathTest; rules: RuleSettings }[];

  constructor({ folder, rules = {}, overrides = [], ignore = [] }: Config) {
    this.isIgnored = matcherOf(ignore, folder);
    this.rules = rules;
    this.overrides = overrides.map((override) => ({
      matches: matcherOf([override.files].flat(), folder),
      rules: override.rules,
    }));
  }

  /** Returns nothing for a finding that is not shown. */
  severityOf(finding: Finding, silenced: readonly Silenced[]): Severity | undefined {
    // A setting is about what a rule finds, so it does not hide that the rule broke.
    if (finding.isInternalFault) return 'error';
    const { ruleId, level, place } = finding;
    const override = this.overrides.findLast(
      ({ matches, rules }) => rules[ruleId] !== undefined && matches(place.file),
    );
    const usual = level === 'warning' ? 'warn' : 'error';
    const setting = (override?.rules ?? this.rules)[ruleId] ?? usual;
    if (setting === 'off' || this.isIgnored(place.file)) return undefined;
    if (setting === 'error') return 'error';
    // The orchestrator writes these files, so a comment in one cannot silence a rule whose own
    // level is error, even where the config shows that rule as a warning.
    if (level !== 'warning') return 'warning';
    const isSilenced = silenced.some((each) => each.ruleId === ruleId && each.file === place.file);
    return isSilenced ? undefined : 'warning';
  }
}
