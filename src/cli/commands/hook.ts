import type { Command } from '@commander-js/extra-typings';
import type { LintOptions } from '../../api/lint-options.js';
import { obstaclesToStopping } from '../../api/stop-check.js';
import { UsageError } from '../../common/errors.js';
import { hookDemand, hookNotice } from '../../reporters/hook.js';
import { jsonText } from '../../reporters/safe-text.js';
import { decode } from '../../workspace/read-text.js';
import {
  CCPE_ROOT_FLAG,
  CONFIG_FLAG,
  TRANSCRIPTS_DIR_FLAG,
  TRANSCRIPTS_FLAG,
  examples,
  optionsFrom,
} from '../flags.js';
import { readStandardInput } from '../standard-input.js';
import { print, printNote } from '../terminal.js';

export const HOOK_COMMAND = 'hook';
/** Claude Code and Codex take this exit code to mean that the agent must not stop yet. */
const KEEP_WORKING = 2;

interface HookInput {
  cwd?: unknown;
  stop_hook_active?: unknown;
}

async function readInput(): Promise<HookInput> {
  try {
    const text = decode(await readStandardInput()).trim();
    return (JSON.parse(text || '{}') as HookInput | null) ?? {};
  } catch {
    throw new UsageError(
      'The hook expects JSON on standard input, as Claude Code and Codex send it.',
    );
  }
}

async function runHook(options: LintOptions): Promise<void> {
  const input = await readInput();
  const cwd = typeof input.cwd === 'string' ? input.cwd : undefined;
  const obstacles = obstaclesToStopping({ ...options, cwd });
  if (obstacles.errors.length === 0 && !obstacles.failure) return;
  // The agent has been sent back once already, so this time only the user is told.
  if (input.stop_hook_active) return print(jsonText({ systemMessage: hookNotice(obstacles) }, 0));
  printNote(hookDemand(obstacles));
  process.exitCode = KEEP_WORKING;
}

export function addHookCommand(program: Command): void {
  const summary = 'A Stop hook for Claude Code and Codex.';
  program
    .command(HOOK_COMMAND)
    .summary(summary)
    .description(
      `${summary} It exits 2, once, if the runs changed in the working tree have new errors.`,
    )
    .option('--since <ref>', 'Also cover what was committed since the merge base with this ref')
    .addOption(CONFIG_FLAG)
    .addOption(CCPE_ROOT_FLAG)
    .addOption(TRANSCRIPTS_FLAG)
    .addOption(TRANSCRIPTS_DIR_FLAG)
    .addHelpText(
      'after',
      examples('ccpelint hook', 'ccpelint hook --transcripts --since origin/main'),
    )
    .action((flags) => runHook({ ...optionsFrom(flags), since: flags.since }));
}
