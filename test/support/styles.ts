// People and models write a list of fields in all of these ways.
const each =
  (line, before = '', after = '') =>
  (pairs) =>
    before + pairs.map(([key, value], index) => line(key, value, index)).join('\n') + after;
const titleCase = (key) =>
  key.replace(/(^|_)(.)/g, (_, gap, first) => (gap ? ' ' : '') + first.toUpperCase());
const camelCase = (key) => key.replace(/_(.)/g, (_, first) => first.toUpperCase());
const wrapped = (mark, value) => (value ? mark + value + mark : '');

export const STYLES = {
  dashes: each((key, value) => `- ${key}: ${value}`),
  'round bullets': each((key, value) => `• ${key}: ${value}`),
  'wide markers': each((key, value) => `*   **${key}:** ${value}`),
  numbered: each((key, value, index) => `${index + 1}) ${key}: ${value}`),
  'loose list': (pairs) => pairs.map(([key, value]) => `- ${key}: ${value}`).join('\n\n'),
  'nested list': each((key, value) => `    - ${key}: ${value}`, '- details\n'),
  'task list': each((key, value) => `- [x] ${key}: ${value}`),
  'bare lines': each((key, value) => `${key}: ${value}`),
  'hard breaks': each((key, value) => `**${titleCase(key)}**: ${value}<br>`),
  paragraphs: (pairs) => pairs.map(([key, value]) => `**${key}:** ${value}`).join('\n\n'),
  'indented block': each((key, value) => `    ${key}: ${value}`),
  tabs: each((key, value) => `-\t${key}:\t${value}`),
  'full-width colons': each((key, value) => `- **${key}**：${value}`),
  'ideographic spaces': each((key, value) => `\u3000\u3000${key}：\u3000${value}`),
  'Chinese labels': each((key, value) => `- 字段（${key}）：${value}`),
  'bold pairs': each((key, value) => `- **${key}: ${value}**`),
  'code pairs': each((key, value) => `- \`${key}: ${value}\``),
  italic: each((key, value) => `- _${key}_: ${wrapped('*', value)}`),
  quoted: each((key, value) => `- "${key}": ${wrapped('"', value)}`),
  'camel case': each((key, value) => `- ${camelCase(key)}: ${wrapped('`', value)}`),
  'upper case': each((key, value) => `- ${key.toUpperCase().replaceAll('_', '-')}: ${value}`),
  escaped: each((key, value) => `- ${key}: ${value}`.replaceAll('_', '\\_')),
  blockquote: each((key, value) => `> - ${key}: ${value}`),
  'value on the next line': each((key, value) => `- ${key}:\n  ${value}`),
  'value in a fence': each((key, value) => `- ${key}:\n  \`\`\`\n  ${value}\n  \`\`\``),
  'name as an item': each((key, value) => `- ${titleCase(key)}\n  - ${value}`),
  table: each(
    (key, value) => `| \`${key}\` | ${value} | checked |`,
    '| 字段 | 值 | 备注 |\n|:--|--:|---|\n',
  ),
  'table without outer bars': each(
    (key, value) => `${key} | ${value}`,
    'Field | Value\n--- | ---\n',
  ),
  'numbered table': each(
    (key, value, index) => `| ${index} | ${key} | ${value} |`,
    '| # | Field | Value |\n|---|---|---|\n',
  ),
  'keys across a table': (pairs) =>
    [0, 2, 1]
      .map((part) => `| ${pairs.map((pair) => pair[part] ?? '---').join(' | ')} |`)
      .join('\n'),
  'yaml fence': each((key, value) => `  ${key}: ${value}  # seen`, '```yaml\nmetadata:\n', '\n```'),
  'inline yaml map': (pairs) =>
    `\`\`\`yaml\nrun: { ${pairs.map(([key, value]) => `${key}: "${value}"`).join(', ')} }\n\`\`\``,
  'plain fence': each((key, value) => `${key}:     ${value}`, '~~~\n', '\n~~~'),
  'json fence': (pairs) =>
    `\`\`\`json\n${JSON.stringify({ run: Object.fromEntries(pairs) })}\n\`\`\``,
  'json with a trailing comma': each(
    (key, value) => `  "${key}": "${value}",`,
    '```json\n{\n',
    '\n}\n```',
  ),
  'quoted fence': each((key, value) => `> ${key}: ${value}`, '> ```yaml\n', '\n> ```'),
};

/** These styles shape a whole file, so they cannot replace one list inside a record. */
export const FILE_STYLES = {
  headings: each((key, value) => `## ${key}\n\n${value}\n`, '# Notes\n\n'),
  frontMatter: each((key, value) => `${key}: ${value}`, '---\n', '\n---\n'),
  json: (pairs) => JSON.stringify(Object.fromEntries(pairs), undefined, 2),
};

export const HEADINGS = {
  numbered: (text) => text,
  deeper: (text) => text.replace(/^## \d+\. /gm, '#### '),
  Chinese: (text) => text.replace(/^## \d+\. (.*)/gm, '## 一、小节（$1）'),
  bold: (text) => text.replace(/^## (\d+\. .*)/gm, '## **$1** ##'),
  underlined: (text) => text.replace(/^## \d+\. (.*)/gm, '$1\n---'),
  labels: (text) => text.replace(/^## \d+\. (.*)/gm, '**$1:**'),
};

export const ENCODINGS = {
  plain: (text) => text,
  notepad: (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'old Mac': (text) => text.replaceAll('\n', '\r'),
  'trailing spaces': (text) => text.replaceAll('\n', '  \n').trimEnd(),
  'UTF-16': (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};

/** Writes every list of fields in a record again in another style. */
export const restyled = (text, style) =>
  text.replace(
    /(?:^- \w+:.*\n)+/gm,
    (list) =>
      `${style([...list.matchAll(/^- (\w+): ?(.*)/gm)].map(([, key, value]) => [key, value]))}\n`,
  );
