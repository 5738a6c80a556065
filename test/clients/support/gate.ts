// What `gate` must say of a project's run.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { Project } from './project.js';

const CHECKS = [
  'found',
  'separate',
  'gotArtifact',
  'gotInputs',
  'producedContent',
  'notOperator',
] as const;
type Check = (typeof CHECKS)[number];

async function gate(project: Project) {
  const { status, stdout, stderr } = await project.tryShell(`ccpelint gate ${project.run} -f json`);
  expect(stdout, stderr).not.toBe('');
  const [{ verdict, corroboration, transcriptChecks = {}, causes }] = JSON.parse(stdout).runs;
  const results: Partial<Record<Check, string>> = {};
  for (const name of Object.keys(transcriptChecks) as Check[])
    results[name] = transcriptChecks[name].result;

  // A run with no output is refused too, but that would prove nothing of transcripts.
  const saved = existsSync(join(project.cwd, project.run, 'returned-output.md'));
  expect(saved, 'record saved the reply').toBe(true);
  const reasons = JSON.stringify({ transcriptChecks, causes }, null, 2);
  return { outcome: { status, verdict, corroboration }, results, reasons };
}

const allPassed = (checks: readonly Check[]) =>
  Object.fromEntries(checks.map((name) => [name, 'passed']));

/** Every check passed, but for those that do not apply. */
export async function expectCorroborated(project: Project, { without = [] as Check[] } = {}) {
  const { outcome, results, reasons } = await gate(project);
  expect({ ...outcome, results }, reasons).toEqual({
    status: 0,
    verdict: 'formal',
    corroboration: 'corroborated',
    results: allPassed(CHECKS.filter((name) => !without.includes(name))),
  });
}

/** Accepted on its records, since one check could not be made. Every other check passed. */
export async function expectUnverified(project: Project, check: Check) {
  const { outcome, results, reasons } = await gate(project);
  expect({ ...outcome, results }, reasons).toEqual({
    status: 0,
    verdict: 'formal',
    corroboration: 'unverified',
    results: { ...allPassed(CHECKS), [check]: 'unverified' },
  });
}

/** These checks failed, and no other did. */
export async function expectRejected(project: Project, ...checks: Check[]) {
  const { outcome, results, reasons } = await gate(project);
  const failed = CHECKS.filter((name) => results[name] === 'failed');
  expect({ ...outcome, failed }, reasons).toEqual({
    status: 1,
    verdict: 'rejected',
    corroboration: 'contradicted',
    failed: checks,
  });
}
