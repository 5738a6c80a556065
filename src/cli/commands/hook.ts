import type { Command } from '@commander-js/extra-typings';
import type { LintOptions } from '../../api/lint-options.js';
import { obstaclesToStopping } from '../../api/stop-check.js';
import { hookDemand, hookIntroduction, hookNotice } from '../../reporters/hook.js';
import { jsonText } from '../../reporters/safe-text.js';
import {
  CCPE_ROOT_FLAG,
  CONFIG_FLAG,
  NO_TRANSCRIPTS_FLAG,
  TRANSCRIPTS_DIR_FLAG,
  TRANSCRIPTS_FLAG,
  examples,
  optionsFrom,
} from '../flags.js';
import { readHookInput } from '../hook-input.js';
import { print } from '../terminal.js';

export const HOOK_COMMAND = 'hook';

/** The answer is always JSON with exit code 0, since PowerShell turns any other code into 1. */
const answer = (json: object): void => print(jsonText(json, 0));

async function runHook(options: LintOptions): Promise<void> {
  const { event, cwd, wasSentBack, subagentId, thread } = await readHookInput();
  if (event === 'SubagentStart') {
    if (!subagentId) return;
    const additionalContext = hookIntroduction(subagentId);
    return answer({ hookSpecificOutput: { hookEventName: event, additionalContext } });
  }
  const obstacles = obstaclesToStopping({ ...options, cwd }, thread);
  if (obstacles.errors.length === 0 && !obstacles.failure) return;
  // An agent is sent back only once. After that, the user is told.
  if (wasSentBack) return answer({ systemMessage: hookNotice(obstacles) });
  answer({ decision: 'block', reason: hookDemand(obstacles) });
}

export function addHookCommand(program: Command): void {
  const summary = 'The Stop and SubagentStart hook for Claude Code and Codex.';
  program
    .command(HOOK_COMMAND)
    .summary(summary)
    .description(
      `${summary} It sends the agent back, once, if the runs changed in the working tree have ` +
        'new errors. `ccpelint init --agents` installs it.',
    )
    .option('--since <ref>', 'Also cover what was committed since the merge base with this ref')
    .addOption(CONFIG_FLAG)
    .addOption(CCPE_ROOT_FLAG)
    .addOption(TRANSCRIPTS_FLAG)
    .addOption(NO_TRANSCRIPTS_FLAG)
    .addOption(TRANSCRIPTS_DIR_FLAG)
    .addHelpText('after', examples('ccpelint hook', 'ccpelint hook --since origin/main'))
    .action((flags) => runHook({ ...optionsFrom(flags), since: flags.since }));
}
