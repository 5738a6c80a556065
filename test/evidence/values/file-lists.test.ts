import { describe, expect, test } from 'vitest';
import { lint } from '../../../src/index.js';
import { sampleProject } from '../../support/trees.js';

describe('lists of inputs', () => {
  const missingIn = (input_files) =>
    lint({
      files: sampleProject({
        packet: { input_files },
        project: { 'drafts/a, b (old).md': 'x', 'my docs/c.md': 'x' },
      }),
    }).findings.map(({ message }) => /"(.*)"/.exec(message)[1]);

  test.each([
    ['`x/1.md`、`x/2.md`；x/3.md<br>x/4.md', ['x/1.md', 'x/2.md', 'x/3.md', 'x/4.md']],
    ['- drafts/a, b (old).md\n- my docs/c.md — see also x/remark.md', []],
    ['- Outline: drafts/outline.md\n- Notes (required): x/1.md', ['x/1.md']],
    ['- drafts/\n  - outline.md\n  - gone.md', ['gone.md']],
    [
      '| File | Why |\n|---|---|\n| drafts/outline.md | the draft |\n| x/1.md | and/or |',
      ['x/1.md'],
    ],
    ['- drafts/*.md\n- x/*.md', ['x/*.md']],
    ['The outline, pasted below; see https://example.invalid/a.md, e.g. section 2.', []],
    ['- D:\\elsewhere\\a.md\n- \\\\server\\share\\a.md\n- /home/someone/a.md', []],
  ])('%j', (text, missing) => expect(missingIn(text)).toEqual(missing));
});
