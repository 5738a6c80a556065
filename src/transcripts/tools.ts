import { claudeCode } from './claude-code.js';
import { codex } from './codex.js';
import type { Tool } from './events.js';

export const TOOLS: readonly Tool[] = [codex, claudeCode];
