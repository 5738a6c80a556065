import { METADATA } from './examples.js';
import { sampleProject } from './trees.js';

export const CCPE_ROOT = Object.fromEntries(
  Object.entries(sampleProject()).filter(([path]) => path.startsWith('ccpe-system/')),
);
export const TASK = {
  workflow: 'review',
  stage: 'one',
  task: 'Find the weakest claim.',
  inputs: ['drafts/outline.md'],
};
export const TASK_FLAGS = [
  '--workflow',
  'review',
  '--stage',
  'one',
  '--task',
  TASK.task,
  '--input',
  'drafts/outline.md',
];
export const REPLY_WITH_METADATA = `The ending is weak.\n\nReturn metadata:\n${METADATA}\n`;
