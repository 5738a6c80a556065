import { claudeCode } from './claude-code.js';
import type { Client } from './client.js';
import { codex } from './codex.js';

export const CLIENTS: readonly Client[] = [codex, claudeCode];
