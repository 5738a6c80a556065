import { expect } from 'vitest';
import { obstaclesToStopping } from '../../src/api/stop-check.js';
import { lint } from '../../src/index.js';
import { SIMULATED } from './examples.js';
import { ruleIds } from './lints.js';
import { cli, git, repository, sampleProject, sampleRun, writeTree } from './trees.js';

export const OLD_REJECTED_RUN = { id: 'auditor', name: 'old', ...SIMULATED };

/** Commits the sample project with one rejected run, which a check of later changes leaves out. */
export const start = (example = {}) =>
  repository(sampleProject({ ...example, others: [OLD_REJECTED_RUN, ...(example.others ?? [])] }));

export const stage = (root, files) => git(writeTree(files, root), 'add', '-A');
export const staged = (root) => cli(root, ['--staged', '-f', 'json']).json();
export const simulated = (name) => sampleRun({ name, ...SIMULATED });

export const errorsOfHook = (cwd) =>
  ruleIds({ findings: obstaclesToStopping({ cwd }, { hasRunningTask: false }).errors });

/** Says what an agent makes of the hook's answer. */
export function outcomeOfHook({ status, stdout }) {
  if (status !== 0) return `fails with ${status}`;
  return stdout && JSON.parse(stdout).decision === 'block' ? 'blocks' : 'passes';
}

/** Returns the rules of the errors that the hook, --since and --staged each find in a change. */
export function errorsOfEachGuard(cwd) {
  const errorsWith = (options) => {
    const findings = lint({ cwd, ...options }).findings.filter(
      ({ severity }) => severity === 'error',
    );
    return ruleIds({ findings });
  };
  const ofWorkingTree = [errorsOfHook(cwd), errorsWith({ since: 'HEAD' })];
  git(cwd, 'add', '-A');
  return [...ofWorkingTree, errorsWith({ staged: true })];
}

export const expectOfEachGuard = (cwd, rules) =>
  expect(errorsOfEachGuard(cwd)).toEqual([rules, rules, rules]);
