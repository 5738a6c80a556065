import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf } from '../../../src/parser/markdown/lines.js';
import { parseBlocks } from '../../../src/parser/markdown/remark.js';
import { byRemark, byShortcuts, markdownDocument } from '../../support/layout-oracle.js';
import { holds } from '../../support/properties.js';
import { readTree } from '../../support/trees.js';

test("the parser's shortcuts agree with remark on the whole file", () => {
  holds(4000, markdownDocument, (text) => {
    expect(byShortcuts(text)).toEqual(byRemark(text));
  });
  for (const bytes of Object.values(readTree('test/fixtures/projects'))) {
    const text = `# Title\n${bytes.toString().replace(/^\uFEFF|\r/g, '')}\n`;
    expect(byShortcuts(text)).toEqual(byRemark(text));
  }
});

test('front matter is where remark finds it', () => {
  const delimiter = fc.constantFrom('---', '--- ', '----', ' ---', '--- x', '+++');
  holds(100, delimiter, delimiter, (opening, closing) => {
    const text = `${opening}\nkey: value\n${closing}\n\ntext\n`;
    expect(linesOf(text).some(({ role }) => role === 'matter')).toBe(
      parseBlocks(text).children[0].type === 'yaml',
    );
  });
});
