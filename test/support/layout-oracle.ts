import fc from 'fast-check';
import { linesOf } from '../../src/parser/markdown/lines.js';
import { parseBlocks } from '../../src/parser/markdown/remark.js';

const PREFIXES = [
  '',
  '',
  '',
  ' ',
  '  ',
  '   ',
  '    ',
  '\t',
  '> ',
  '>',
  '- ',
  '* ',
  '+   ',
  '1. ',
  '2. ',
  '10) ',
  '-\t',
];
const CONTENTS = [
  '',
  '',
  '',
  'text',
  'key: value',
  '**bold**',
  '*a*',
  '`code`',
  '中文',
  '# h',
  '### h #',
  '#no',
  '```',
  '```yaml',
  '````',
  '~~~',
  '``` a ` b',
  '---',
  '===',
  '***',
  '- - -',
  '_ _ _',
  '-',
  '1.',
  '| a | b |',
  '<div>',
  '[a]: b',
  '12345',
];

export const markdownLine = fc
  .tuple(fc.array(fc.constantFrom(...PREFIXES), { maxLength: 3 }), fc.constantFrom(...CONTENTS))
  .map(([prefixes, content]) => prefixes.join('') + content);
/** The first line keeps the rest from being front matter, which has a test of its own. */
export const markdownDocument = fc
  .array(markdownLine, { maxLength: 14, size: 'max' })
  .map((lines) => `# Title\n${lines.join('\n')}\n`);

const KINDS = {
  text: 'paragraph',
  heading: 'heading',
  underline: 'heading',
  rule: 'thematicBreak',
  open: 'code',
  code: 'code',
  close: 'code',
  indented: 'code',
};
const hasWords = (text) => /[A-Za-z\u4e00-\u9fff]/.test(text);

/**
 * Lists each line that has words with its number, its kind of block and whether it is quoted, as
 * the parser's shortcuts see them.
 */
export function byShortcuts(text) {
  return linesOf(text)
    .filter((line) => hasWords(line.text) || line.role === 'underline' || line.role === 'rule')
    .map(({ number, role, quoted }) => {
      const kind = role === 'underline' ? role : KINDS[role];
      return `${number} ${kind} ${quoted}`;
    });
}

/** The parser takes an underlined heading for a paragraph and an underline, so this does too. */
function kindOfLine({ type, position: { start, end } }, line) {
  const isUnderlined = type === 'heading' && end.line > start.line;
  if (!isUnderlined) return type;
  return line === end.line ? 'underline' : 'paragraph';
}

/** Lists the same as `byShortcuts`, as remark sees it in the whole file. */
export function byRemark(text) {
  const source = text.split('\n');
  const found = [];
  const visit = (node, quoted) => {
    if (!Object.values(KINDS).includes(node.type))
      return node.children?.forEach((child) => visit(child, quoted || node.type === 'blockquote'));
    const { start, end } = node.position;
    for (let line = start.line; line <= end.line - (end.column === 1 ? 1 : 0); line++) {
      const kind = kindOfLine(node, line);
      if (hasWords(source[line - 1]) || kind === 'underline' || kind === 'thematicBreak')
        found.push(`${line} ${kind} ${quoted}`);
    }
  };
  visit(parseBlocks(text), false);
  return found;
}
