import { lint } from '../../src/index.js';
import { cli, sampleProject, writeProject } from './trees.js';

export const ruleIds = (report) => [...new Set(report.findings.map(({ ruleId }) => ruleId))].sort();
export const verdicts = (report) =>
  Object.fromEntries(report.runs.map(({ path, verdict }) => [path, verdict]));

/** Returns the first run's verdict and the rules that fired, like `rejected simulation-flag`. */
export function outcome(files) {
  const report = lint({ files });
  return [report.runs[0].verdict, ...ruleIds(report)].join(' ');
}

export const outcomeWith = (example) => outcome(sampleProject(example));
export const verdictOf = (files) => lint({ files }).runs[0].verdict;
export const verdictWith = (example) => verdictOf(sampleProject(example));

/** Returns the verdict of each run in a project of these runs. */
export const verdictsWith = (first, ...others) =>
  Object.values(verdicts(lint({ files: sampleProject({ ...first, others }) })));

/** Runs the command line on the sample project with this text as its config, and asks for JSON. */
export const withConfig = (config, example) =>
  cli(writeProject({ ...example, project: { '.ccpelintrc.json': config } }), ['-f', 'json']);

/** Returns the line that a finding or a fact points at. */
export const lineOf = (files, { file, line }) => files[file].split('\n')[line - 1];
