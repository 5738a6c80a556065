import { expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { ruleIds } from '../support/lints.js';
import { RUN, cli, onWindows, sampleProject, writeTree } from '../support/trees.js';

test.skipIf(onWindows)(
  'control characters in values and file names reach the terminal as text',
  () => {
    const name = 'r\x1b]0;x\x07\n::error::x';
    const cwd = writeTree(
      sampleProject({
        name: 'r1',
        fields: { carrier_type: '\x1b[2J\x9b\u202e' },
        project: { [`ccpe/invocations/critic/${name}/review.md`]: '\x1b[31m' },
      }),
    );
    expect(ruleIds(lint({ cwd }))).toEqual(['invalid-value', 'packet-missing']);
    const commands = [
      ['status'],
      ['gate', 'ccpe'],
      ['checklist', RUN],
      ['preflight', RUN],
      [name],
      ...['text', 'json', 'unix', 'github', 'markdown', 'junit', 'sarif', 'gitlab'].map(
        (format) => ['-f', format],
      ),
    ];
    for (const args of commands) {
      const { stdout, stderr } = cli(cwd, args);
      expect(stdout + stderr, args.join(' ')).not.toMatch(
        /[\0-\x09\x0b-\x1f\x7f-\x9f\u202e]|^\s*::error::/m,
      );
    }
    expect(cli(cwd).stdout).toContain('\\x1b[2J\\x9b\\u202e');
  },
);
