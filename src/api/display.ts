import { relative } from '../common/paths.js';
import type { Display } from '../engine/severity.js';
import type { Config } from '../model/config.js';
import { globMatcher } from '../workspace/globs.js';

export function displayOf({ folder, rules = {}, overrides = [], ignore = [] }: Config): Display {
  const matcher = (globs: string[]): ((path: string) => boolean) => {
    if (globs.length === 0) return () => false;
    const matches = globMatcher(globs);
    return (path) => matches(relative(folder, path));
  };
  return {
    rules,
    overrides: overrides.map((override) => ({
      matches: matcher([override.files].flat()),
      rules: override.rules,
    })),
    isIgnored: matcher(ignore),
  };
}
