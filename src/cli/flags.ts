import { oneOf } from '../messages/nearest.js';
import { type Palette, paletteOf } from '../reporters/palette.js';
import { jsonText } from '../reporters/safe-text.js';
import type { Options } from '../workspace/options.js';
import type { Arguments, Flag } from './command.js';
import { limitInlining } from './inlining.js';
import { print, progressOnTerminal, wantsColor } from './terminal.js';

export const PROJECT_FLAGS: Record<string, Flag> = {
  config: {
    value: '<file>',
    short: 'c',
    about: 'Use this config instead of the nearest .ccpelintrc.json',
  },
  'ccpe-root': { value: '<dir>', about: 'Where the CCPE root is on this machine' },
};

export const TRANSCRIPT_FLAGS: Record<string, Flag> = {
  transcripts: { about: "Check runs against Codex's and Claude Code's own transcripts" },
  'transcripts-dir': {
    value: '<dir>',
    repeats: true,
    about: 'Check them against the transcripts in this folder',
  },
};

export const ANSWER_FLAG: Record<string, Flag> = {
  format: { value: '<name>', short: 'f', about: 'text (the default) or json' },
};

/** A smaller lint ends before V8 optimises much. */
const LONG_LINT = 200;

function progressHandler(): Options['onProgress'] {
  const show = progressOnTerminal();
  return (done, total) => {
    if (done === 1 && total >= LONG_LINT) limitInlining();
    show(done, total);
  };
}

export const optionsFrom = (args: Arguments): Options => ({
  config: args.get('config'),
  ccpeRoot: args.get('ccpe-root'),
  transcripts: args.has('transcripts'),
  transcriptsDirs: args.all('transcripts-dir'),
  onProgress: progressHandler(),
});

/** Checks `--format` before any work is done, and returns a function that prints an answer in it. */
export function answerPrinter(
  args: Arguments,
): <Answer>(answer: Answer, asText: (answer: Answer, palette: Palette) => string) => Answer {
  const format = oneOf('format', args.get('format') ?? 'text', ['text', 'json']);
  return (answer, asText) => {
    print(format === 'json' ? jsonText(answer) : asText(answer, paletteOf(wantsColor())));
    return answer;
  };
}
