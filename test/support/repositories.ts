import { SIMULATED } from './examples.js';
import { cli, git, repository, sampleProject, sampleRun, writeTree } from './trees.js';

export const OLD_REJECTED_RUN = { id: 'auditor', name: 'old', ...SIMULATED };

/** Commits the sample project with one rejected run, which a check of later changes leaves out. */
export const start = (example = {}) =>
  repository(sampleProject({ ...example, others: [OLD_REJECTED_RUN, ...(example.others ?? [])] }));

export const stage = (root, files) => git(writeTree(files, root), 'add', '-A');
export const staged = (root) => cli(root, ['--staged', '-f', 'json']).json();
export const simulated = (name) => sampleRun({ name, ...SIMULATED });
