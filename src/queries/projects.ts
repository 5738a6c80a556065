import type { Project } from '../model/project.js';

export const hasUsableRegistry = ({ registry }: Project): boolean =>
  registry !== undefined && !registry.broken;
