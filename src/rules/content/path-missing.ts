import { quote } from '../../common/text.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { MAX_QUOTED_PATH } from '../shared/limits.js';

export const pathMissing: RunRule = {
  id: 'path-missing',
  scope: 'run',
  when: 'once-prepared',
  level: 'warning',
  needs: ['ccpe-root'],
  summary: 'A project file named as input or context is not there.',
  basis: [packetProtocol('4')],
  why:
    'Either the participant could not read it, ' +
    'or it has gone since and the result can no longer be checked against it.',
  remedy:
    'Restore the file if it was moved or deleted. ' +
    'If it never existed, invoke the participant again with its real inputs.',
  examples: [
    { title: 'An input is gone', packet: { input_files: 'drafts/gone.md' } },
    {
      title: 'A Windows path with a remark',
      passes: true,
      packet: { input_files: 'Drafts\\Outline.md（全文）' },
    },
  ],
  check(run) {
    // A result that a synthesis lacks is reported as synthesis-sources.
    const inputs =
      isSynthesis(run) && run.hasResult
        ? run.inputs.filter(({ isResult }) => !isResult)
        : run.inputs;
    return [...inputs, ...run.context]
      .filter(({ state, written }) => state === 'missing' && written.certain)
      .map(({ written }) => ({
        place: written.place,
        message:
          `${quote(written.text, MAX_QUOTED_PATH)} is not in the run, ` +
          'the project or the CCPE root.',
      }));
  },
  preflight: {
    // Before a launch this can still be mended. Afterwards it is only a warning.
    stopsLaunch: true,
  },
  baseline: { isItemised: true },
};
