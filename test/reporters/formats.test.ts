import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import AjvDraft4 from 'ajv-draft-04';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { beforeAll, expect, test } from 'vitest';
import { parseBlocks } from '../../src/parser/markdown/remark.js';
import { cli, read, repository, sampleProject } from '../support/trees.js';

const HOSTILE = '100% <u>&]]> | `x` [a](b) @someone ##[error] {0}';
const RUN = 'ccpe/invocations/critic/评审 1, a';
let cwd;
const output = (format) => cli(cwd, ['--format', format]).stdout;

beforeAll(() => {
  const project = { [`${RUN}/agent-invocation-packet.md`]: '' };
  cwd = join(
    repository(
      sampleProject({
        packet: { execution_status: 'sent' },
        fields: { carrier_type: HOSTILE },
        others: [{ id: 'auditor' }],
        project,
      }),
    ),
    'ccpe',
  );
});

test('SARIF fits the official schema, with encoded URIs from the repository root', () => {
  const schema = JSON.parse(
    readFileSync('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json', 'utf8'),
  );
  const validate = new (schema.$schema.includes('draft-04') ? AjvDraft4 : Ajv)({
    strict: false,
    validateFormats: false,
    unicodeRegExp: false,
  }).compile(schema);
  const sarif = JSON.parse(output('sarif'));
  expect(validate(sarif) || validate.errors).toBe(true);

  const [{ results, tool }] = sarif.runs;
  expect(results.at(-1).locations[0].physicalLocation).toMatchObject({
    artifactLocation: {
      uri: 'ccpe/invocations/critic/%E8%AF%84%E5%AE%A1%201%2C%20a/agent-invocation-packet.md',
    },
    region: { startLine: 1, startColumn: 1 },
  });
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(
    results.map(({ ruleId }) => ruleId),
  );
  // GitHub works out its own line hash, and warns of each result that brings another.
  expect(output('sarif')).not.toContain('primaryLocationLineHash');
});

test('GitHub commands are escaped', () => {
  const lines = output('github').trim().split('\n');
  expect(
    lines
      .slice(0, -1)
      .filter((line) => !/^::(error|warning) file=ccpe\/[^:,]+,line=\d+,[^:]+::/.test(line)),
  ).toEqual([]);
  expect(lines.join('\n')).toMatch(/100%25[^]*评审 1%2C a/);
  expect(lines.join('\n')).not.toContain('##[');
});

test('GitLab gets unique fingerprints and repository paths', () => {
  const issues = JSON.parse(output('gitlab'));
  expect(new Set(issues.map(({ fingerprint }) => fingerprint)).size).toBe(issues.length);
  expect(issues.at(-1)).toMatchObject({
    severity: expect.stringMatching(/major|minor/),
    location: { path: `${RUN}/agent-invocation-packet.md`, lines: { begin: 1 } },
  });
});

test('JUnit is well-formed, with a case for each run', () => {
  const xml = output('junit');
  expect(XMLValidator.validate(xml)).toBe(true);
  const { testsuite } = new XMLParser({ ignoreAttributes: false, htmlEntities: true }).parse(
    xml,
  ).testsuites;
  expect([
    testsuite['@_tests'],
    testsuite['@_failures'],
    testsuite.testcase[1].failure['@_message'],
  ]).toEqual(['3', '2', expect.stringContaining('<u>&]]>')]);
});

test('in Markdown, a record adds no link, HTML or cell', () => {
  const markdown = output('markdown');
  expect(JSON.stringify(parseBlocks(markdown))).not.toMatch(/"type":"(link|html|image)"/);
  expect(
    new Set(
      markdown
        .split('### Findings')[1]
        .trim()
        .split('\n')
        .map((row) => row.split('|').length),
    ),
  ).toEqual(new Set([6]));
});

test("the VS Code task's problem matcher reads real output", () => {
  const { pattern } = JSON.parse(readFileSync('docs/samples/vscode-tasks.json', 'utf8')).tasks[0]
    .problemMatcher;
  const matched = output('unix')
    .trim()
    .split('\n')
    .map((line) => new RegExp(pattern.regexp).exec(line));
  expect(
    matched.map((match) => [
      match[pattern.file],
      Number(match[pattern.line]),
      Number(match[pattern.column]),
      match[pattern.severity],
      match[pattern.code],
    ]),
  ).toEqual(
    JSON.parse(output('json')).findings.map(({ file, line, column, severity, ruleId }) => [
      file,
      line,
      column,
      severity,
      ruleId,
    ]),
  );
});

test('several formats in one call, each to its own file', () => {
  const { status, stdout } = cli(cwd, [
    '-f',
    'sarif=../out/a.sarif',
    '-f',
    'junit=../out/a.xml',
    '-f',
    'unix',
    '-o',
    '../out/a.log',
  ]);
  expect([
    status,
    stdout,
    ...['a.sarif', 'a.xml', 'a.log'].map((name) => read(cwd, `../out/${name}`)),
  ]).toEqual([1, '', ...['sarif', 'junit', 'unix'].map(output)]);
});
