import { describe, expect, test } from 'vitest';
import { digestOfText } from '../../src/workspace/hash.js';
import {
  ANSWERED,
  ARTIFACT_TEXT,
  CORROBORATED,
  INPUT,
  INPUT_TEXT,
  PROMPTED,
  READ,
  READ_INPUT,
  judge,
} from '../support/corroboration.js';
import { CLIENTS } from '../support/transcripts.js';
import { ARTIFACT } from '../support/trees.js';

const LINES = ARTIFACT_TEXT.trimEnd().split('\n');
const numbered = (separator) => LINES.map((line, index) => index + 1 + separator + line).join('\n');
const showing = (output, run = `cat ${ARTIFACT}`) => ({ run, output });
const CHINESE = '# 审稿人\n\n先通读全文，再形成看法。\n从最薄弱的论点入手，引用你反对的原句。\n';
const EARLIER = { time: '2020-01-01T00:00:00.000Z' };

describe.each(Object.entries(CLIENTS))('%s', (_name, { id, fields, write }) => {
  const summaryOf = (steps, example, options) =>
    judge(fields(id), write(id, steps, options), example).summary;
  const afterSeeing = (steps, example, options) =>
    summaryOf([PROMPTED, READ_INPUT, ...steps, ANSWERED], example, options);

  test.each([
    ['numbered lines', [showing(numbered('\t'))]],
    ['a search', [showing(numbered(':'), 'rg -n ^ ccpe-system')]],
    ['CRLF', [showing(ARTIFACT_TEXT.replaceAll('\n', '\r\n'), 'Get-Content $role')]],
    ['JSON', [showing(JSON.stringify({ text: ARTIFACT_TEXT }), 'python3 load.py')]],
    ['colours', [showing(ARTIFACT_TEXT.replace(/weakest|view/g, '\x1b[1;31m$&\x1b[0m'))]],
    ['two parts', [showing(LINES.slice(0, 3).join('\n')), showing(LINES.slice(3).join('\n'))]],
    ['a second try', [showing('No such file or directory'), READ]],
    ['a paste that was wrapped anew', [{ prompt: ARTIFACT_TEXT.replaceAll(' the ', '\n> the ') }]],
    ['a tool that is not known', [{ tool: 'mcp__files__fetch', input: {}, output: ARTIFACT_TEXT }]],
    ['a kind of line that is not known', [{ line: { type: 'novelty', data: [ARTIFACT_TEXT] } }]],
  ])('the artifact may be shown by %s', (_what, steps) =>
    expect(afterSeeing(steps)).toBe(CORROBORATED),
  );

  test("a fork was shown its parent's reads", () =>
    expect(afterSeeing([], {}, { parentSteps: [READ] })).toBe(CORROBORATED));

  test.each([
    ['never read', []],
    ['only counted', [showing(`6 ${ARTIFACT}`, `wc -l ${ARTIFACT}`)]],
    ['refused', [showing('Permission denied')]],
    ['read in part', [showing(LINES.slice(0, 4).join('\n'))]],
    ['only written by the carrier', [{ write: 'copy.md', text: ARTIFACT_TEXT }]],
    ['not in an output that was cut', [showing('…900 tokens truncated…', 'npm test')]],
  ])('an artifact that was %s contradicts', (_what, steps) =>
    expect(afterSeeing(steps)).toBe('rejected contradicted gotArtifact'),
  );

  test('so does one that was read only after the answer', () =>
    expect(
      summaryOf([PROMPTED, READ_INPUT, ANSWERED, { prompt: 'Read it.' }, READ, { say: 'Read.' }]),
    ).toBe('rejected contradicted gotArtifact'));

  test.each([
    ['cut', [showing(`${LINES[2]}\n…900 tokens truncated…`)]],
    ['saved elsewhere', [showing('<persisted-output>\nOutput too large (62KB).')]],
  ])('a read that was %s is in doubt', (_what, steps) =>
    expect(afterSeeing(steps)).toBe('formal unverified gotArtifact?'),
  );

  test('Chinese is found as it is and in escapes, and is in doubt when it is garbled', () => {
    const escaped = CHINESE.replace(
      /[^\0-\x7f]/g,
      (each) => `\\u${each.charCodeAt(0).toString(16)}`,
    );
    const asGbk = new TextDecoder('gbk').decode(Buffer.from(CHINESE));
    const example = { project: { [ARTIFACT]: CHINESE } };
    expect(
      [CHINESE, escaped, asGbk, '拒绝访问。'].map((output) =>
        afterSeeing([showing(output)], example),
      ),
    ).toEqual([
      CORROBORATED,
      CORROBORATED,
      'formal unverified gotArtifact?',
      'rejected contradicted gotArtifact',
    ]);
  });

  test('an artifact that was edited since the launch contradicts nothing', () => {
    const project = { [ARTIFACT]: `${ARTIFACT_TEXT}Since then, this rule was added to it.\n` };
    const pinned = { project, packet: { canonical_artifact_sha256: digestOfText(ARTIFACT_TEXT) } };
    expect([afterSeeing([READ], { project }, EARLIER), afterSeeing([READ], pinned)]).toEqual([
      'formal unverified gotArtifact?',
      'formal unverified gotArtifact?',
    ]);
  });

  const without = (example, options, ...steps) =>
    summaryOf([PROMPTED, READ, ...steps, ANSWERED], example, options);
  const inputs = (list, project) => ({ packet: { input_files: list }, project });

  test('an input that was never shown contradicts only if it is as it was', () => {
    const digested = inputs(`- \`${INPUT}\` (sha256: ${digestOfText(INPUT_TEXT)})`, {
      [INPUT]: INPUT_TEXT.replaceAll('\n', '\r\n'),
    });
    expect([without(), without(digested, EARLIER), without({}, EARLIER)]).toEqual([
      'rejected contradicted gotInputs',
      'rejected contradicted gotInputs',
      'formal unverified gotInputs?',
    ]);
  });

  test('a thread that served an earlier run must see a changed input again', () => {
    const revised = `${INPUT_TEXT}3. The fare should be the same as it is by day.\n`;
    const secondRun = (text, ...steps) =>
      without(
        { project: { [INPUT]: text } },
        {},
        READ_INPUT,
        { say: 'No.' },
        { prompt: 'run_id: r1' },
        ...steps,
      );
    expect([
      secondRun(INPUT_TEXT),
      secondRun(revised, { read: INPUT, output: revised }),
      secondRun(revised),
    ]).toEqual([CORROBORATED, CORROBORATED, 'formal unverified gotInputs?']);
  });

  test.each([
    [
      'one line of it',
      {},
      [{ run: 'grep Night drafts/*', output: '3:1. Night buses should run until three.' }],
      CORROBORATED,
    ],
    [
      'only its title, in a path',
      { project: { [INPUT]: `# Night buses\n\nNurses need them until three in the morning.\n` } },
      [{ prompt: 'Review night-buses.md.' }],
      'rejected contradicted gotInputs',
    ],
    [
      'a file in a folder',
      inputs('- drafts/', { 'drafts/b.md': 'Another long line.' }),
      [READ_INPUT],
      CORROBORATED,
    ],
    ['nothing in a folder', inputs('- drafts/'), [], 'rejected contradicted gotInputs'],
    [
      'one of two',
      inputs(`- ${INPUT}\n- b.md`, { 'b.md': 'Another long line.' }),
      [READ_INPUT],
      'formal unverified gotInputs?',
    ],
    [
      'data that a script read',
      inputs('- fares.csv', { 'fares.csv': 'route,passengers\nnight bus,1200\n' }),
      [{ run: 'python3 mean.py fares.csv', output: '1200' }],
      'formal unverified gotInputs?',
    ],
    [
      'a page that was read without its tags',
      inputs('- post.html', { 'post.html': '<p>Night <b>buses</b> run <i>till</i> three.</p>\n' }),
      [{ run: 'pandoc post.html -t plain', output: 'Night buses run till three.' }],
      'formal unverified gotInputs?',
    ],
    [
      'a page that nothing read',
      inputs('- post.html', { 'post.html': '<p>Night <b>buses</b> run <i>till</i> three.</p>\n' }),
      [],
      'rejected contradicted gotInputs',
    ],
    [
      'data that nothing read',
      inputs('- fares.csv', { 'fares.csv': 'route,passengers\nnight bus,1200\n' }),
      [],
      'rejected contradicted gotInputs',
    ],
    ['no text', inputs('- a.pdf', { 'a.pdf': '%PDF\0\0' }), [], 'formal unverified gotInputs?'],
    ['an input too short to look for', { project: { [INPUT]: '# Plan\n' } }, [], CORROBORATED],
  ])('inputs: %s', (_what, example, steps, summary) =>
    expect(without(example, {}, ...steps)).toBe(summary),
  );
});
