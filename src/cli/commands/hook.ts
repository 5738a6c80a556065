import { lint } from '../../api/lint.js';
import { UsageError } from '../../common/errors.js';
import { hookDemand, hookNotice } from '../../reporters/hook.js';
import { jsonText } from '../../reporters/safe-text.js';
import { repositoryRoot } from '../../workspace/git.js';
import { folderOf } from '../../workspace/options.js';
import { decode } from '../../workspace/read-text.js';
import type { Command } from '../command.js';
import { PROJECT_FLAGS, TRANSCRIPT_FLAGS, optionsFrom } from '../flags.js';
import { print, printNote, readStandardInput } from '../terminal.js';

interface HookInput {
  cwd?: unknown;
  stop_hook_active?: unknown;
}

function readInput(): HookInput {
  try {
    return (
      (JSON.parse(
        decode(readStandardInput() ?? Buffer.alloc(0)).trim() || '{}',
      ) as HookInput | null) ?? {}
    );
  } catch {
    throw new UsageError(
      'The hook expects JSON on standard input, as Claude Code and Codex send it.',
    );
  }
}

export const hookCommand: Command = {
  name: 'hook',
  takes: '',
  about:
    'A Stop hook for Claude Code and Codex. It exits 2, once, if the runs changed in the working tree have new errors.',
  flags: {
    since: {
      value: '<ref>',
      about: 'Also cover what was committed since the merge base with this ref',
    },
    ...TRANSCRIPT_FLAGS,
    ...PROJECT_FLAGS,
  },
  examples: ['ccpelint hook', 'ccpelint hook --transcripts --since origin/main'],
  run(args) {
    const input = readInput();
    const cwd = folderOf({ cwd: typeof input.cwd === 'string' ? input.cwd : undefined });
    // The agent may have moved into any subfolder.
    const { findings } = lint({
      ...optionsFrom(args),
      cwd,
      paths: [repositoryRoot(cwd)],
      since: args.get('since'),
      onlyNewFindings: true,
    });
    const errors = findings.filter(({ severity }) => severity === 'error');
    if (errors.length === 0) return 0;
    if (input.stop_hook_active) {
      print(jsonText({ systemMessage: hookNotice(errors) }, 0));
      return 0;
    }
    printNote(hookDemand(errors));
    return 2;
  },
};
