import { DEFAULT_RUN_ROOT } from './vocabulary.js';

export const LAYOUT_NAMES = ['ccpe', 'audit'] as const;
export type LayoutName = (typeof LAYOUT_NAMES)[number];

/** A project keeps its registry and its runs in one of these two ways. */
export const LAYOUTS: Record<LayoutName, { registry: string; runRoot: string }> = {
  ccpe: { registry: 'ccpe/agent-registry.yaml', runRoot: DEFAULT_RUN_ROOT },
  audit: { registry: 'audit/ccpe-agent-registry.yaml', runRoot: 'audit' },
};
