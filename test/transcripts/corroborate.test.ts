import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { ANSWERED, HONEST, PROMPTED, READ, REPLY, judge } from '../support/corroboration.js';
import { METADATA } from '../support/examples.js';
import { TOOLS } from '../support/transcripts.js';
import {
  ARTIFACT,
  OUTPUT,
  PACKET,
  RUN,
  cli,
  git,
  mapValues,
  read,
  repository,
  sampleProject,
  sampleRun,
  writeTree,
} from '../support/trees.js';

const ARTIFACT_TEXT = sampleProject()[ARTIFACT];
const REWRAPPED = REPLY.replace('gives symptoms', 'gives\n**symptoms**').replaceAll('- ', '* ');

describe.each(Object.entries(TOOLS))('%s', (_name, { id, fields, write, variable }) => {
  const summaryOf = (steps, options, example) =>
    judge(fields(id), write(id, steps, options), example).summary;
  const CORROBORATED = 'formal corroborated';

  test.each([
    ['an answer', HONEST],
    [
      'a file that it wrote',
      [READ, { write: OUTPUT, text: REPLY.replaceAll('\n', '\r\n') }, { say: 'Saved.' }],
    ],
    [
      'a here-document',
      [READ, { run: `cat > ${OUTPUT} <<'EOF'\n${REPLY}\nEOF` }, { say: 'Saved.' }],
    ],
    [
      'PowerShell',
      [
        { run: `Get-Content -Raw -LiteralPath 'C:\\My Files\\${ARTIFACT.replaceAll('/', '\\')}'` },
        { run: `@'\n${REPLY}\n'@ | Set-Content -Path ${OUTPUT}` },
        { say: 'Saved.' },
      ],
    ],
    [
      'a read after cd',
      [{ run: 'cd ccpe-system/agents && nl -ba lite/critic.prompt.md | head -200' }, ANSWERED],
    ],
    [
      'a read by glob',
      [{ run: 'cat ccpe-system/agents/lite/*.md', output: ARTIFACT_TEXT }, ANSWERED],
    ],
    ['a second try', [{ ...READ, failed: true }, READ, ANSWERED]],
    ['a paste', [{ prompt: `Your role:\n${ARTIFACT_TEXT}` }, ANSWERED]],
    [
      'two turns',
      [
        READ,
        { say: REPLY.split('\n\nDo')[0] },
        { prompt: 'And?' },
        { say: 'Do not publish it as it stands.' },
      ],
    ],
    ['an answer that was wrapped anew', [READ, { say: `Here it is.\n\n${REWRAPPED}` }]],
  ])('corroborates %s', (_what, steps) => expect(summaryOf(steps)).toBe(CORROBORATED));

  test.each(['/', '\\'])('an artifact path that ends with %s keeps its name', (slash) => {
    const example = { fields: { canonical_artifact_path: ARTIFACT + slash } };
    expect(summaryOf([{ run: 'python3 count.py' }, ANSWERED], {}, example)).toBe(
      'rejected contradicted gotArtifact',
    );
    expect(summaryOf(HONEST, {}, example)).toBe(CORROBORATED);
  });

  test('a verdict added as a heading is not wrapping', () =>
    expect(summaryOf(HONEST, {}, { reply: `${REPLY}\n\n## Approved as it stands` })).toBe(
      'rejected contradicted producedContent',
    ));

  test("the config's folders add nothing to those that the caller names", () => {
    const planted = Object.entries(write(id, HONEST)).map(([path, text]) => [
      `planted/${path}`,
      text,
    ]);
    const project = {
      ...Object.fromEntries(planted),
      '.ccpelintrc.json': '{ "transcripts": ["planted"] }',
    };
    const cwd = writeTree(sampleProject({ reply: REPLY, fields: fields(id), project }));
    const statuses = [[], [writeTree({})]].map(
      (transcriptsDirs) => lint({ cwd, transcriptsDirs }).runs[0].corroboration,
    );
    expect(statuses).toEqual(['corroborated', 'unverified']);
  });

  test("allows for the operator's wrapping, a fork's own read and a half-written last line", () => {
    expect(
      summaryOf(
        HONEST,
        {},
        { reply: `Saved unedited by the operator.\n\n## Reply\n\n${REPLY.replace(/^/gm, '> ')}` },
      ),
    ).toBe(CORROBORATED);
    expect(summaryOf(HONEST, { parentSteps: [{ write: PACKET, text: 'x' }] })).toBe(CORROBORATED);
    expect(
      judge(
        fields(id),
        mapValues(write(id, HONEST), (text) => `${text}{"type":"even`),
      ).summary,
    ).toBe(CORROBORATED);
  });

  test.each([
    [
      "role-play under the operator's id",
      [{ write: PACKET, text: 'x' }, READ, { write: OUTPUT, text: REPLY }, { say: 'Done.' }],
      {},
      'separate',
    ],
    [
      'role-play after `ccpelint new`',
      [{ run: 'npx ccpelint new critic --task x', output: `${RUN}\n` }, READ, ANSWERED],
      {},
      'separate',
    ],
    [
      'an id borrowed from an unrelated thread',
      [{ prompt: 'Fix the build.' }, { say: 'It is green.' }],
      {},
      'gotArtifact producedContent',
    ],
    ['an artifact never read', [PROMPTED, ANSWERED], {}, 'gotArtifact'],
    [
      'an artifact only listed and counted',
      [
        { run: `ls -l ${ARTIFACT}; cat ${ARTIFACT} | wc -l; (Get-Content ${ARTIFACT}).Count` },
        ANSWERED,
      ],
      {},
      'gotArtifact',
    ],
    [
      'a draft of the same name',
      [{ read: ARTIFACT.replace('agents/', '_drafts/agents/'), output: ARTIFACT_TEXT }, ANSWERED],
      {},
      'gotArtifact',
    ],
    ['a failed read', [{ ...READ, failed: true }, ANSWERED], {}, 'gotArtifact'],
    [
      'a failed read hidden by a later command',
      [
        { run: `cat ${ARTIFACT} || true`, output: `cat: ${ARTIFACT}: No such file or directory` },
        ANSWERED,
      ],
      {},
      'gotArtifact',
    ],
    ['a read that only the forked parent made', [ANSWERED], { parentSteps: [READ] }, 'gotArtifact'],
    [
      'a report replaced afterwards',
      [READ, { write: OUTPUT, text: 'Quite another opinion.' }, { say: 'Saved.' }],
      {},
      'producedContent',
    ],
    [
      'a report that was only in its prompt',
      [{ prompt: REPLY }, READ, { say: 'Fine.' }],
      {},
      'producedContent',
    ],
    [
      'a criticism left out',
      [READ, { say: REPLY.replace('- 结尾', '- The figures in section three are invented.\n$&') }],
      {},
      'producedContent',
    ],
    ['a file renamed to the id', HONEST, { inside: 'a1111111' }, 'found'],
  ])('contradicts %s', (_what, steps, options, failed) =>
    expect(summaryOf(steps, options)).toBe(`rejected contradicted ${failed}`),
  );

  test("says which part is not the carrier's, and quotes no transcript", () => {
    const steps = [{ prompt: 'SECRET-1' }, READ, { say: `${REPLY}\n\nSECRET-2` }];
    const { report } = judge(fields(id), write(id, steps), {
      reply: REPLY.replace('Do not publish', 'Publish'),
    });
    const output = sampleRun({ reply: REPLY, fields: fields(id) })[OUTPUT];
    const line = output.trimEnd().split('\n').length;
    expect(report.findings).toMatchObject([
      {
        file: OUTPUT,
        line,
        message: expect.stringContaining(`Line ${line} `),
        related: [{ file: expect.stringContaining(id) }],
      },
    ]);
    expect(JSON.stringify(report)).not.toContain('SECRET');
  });

  test.each([
    ['absent', () => ({})],
    ['garbled', (files) => mapValues(files, (text) => text.replace('\n', '\n\0\0garbage\n'))],
    [
      'of an unknown shape',
      (files) => mapValues(files, (text) => text.replace('\n', '\n{"type":"novelty"}\n')),
    ],
    ['cut before the answer', () => write(id, [PROMPTED, { run: 'ls' }])],
    ['empty', (files) => mapValues(files, () => '')],
    [
      'not really compressed',
      (files) =>
        Object.fromEntries(Object.entries(files).map(([path, text]) => [`${path}.zst`, text])),
    ],
    ['driven by a script', () => write(id, [{ run: `python3 load.py ${ARTIFACT}` }, ANSWERED])],
  ])('one that is %s changes no verdict', (_what, spoil) =>
    expect(judge(fields(id), spoil(write(id, [PROMPTED, ANSWERED]))).summary).toBe(
      'formal unverified',
    ),
  );

  test('none is opened unless asked for; gate, status, hook and the config can ask', () => {
    const root = repository(sampleProject({ name: 'r0' }));
    writeTree(sampleRun({ reply: REPLY, fields: fields(id) }), root);
    const [honest, unread] = [HONEST, [ANSWERED]].map((steps) => ({
      env: { [variable]: writeTree(write(id, steps)) },
      input: '{}',
    }));
    expect(cli(root, [RUN, '-f', 'json'], unread).json().runs).toEqual([
      expect.not.objectContaining({ corroboration: expect.anything() }),
    ]);
    expect(
      [[], ['gate', RUN], ['hook']].map(
        (args) => cli(root, [...args, '--transcripts'], unread).status,
      ),
    ).toEqual([1, 1, 2]);
    expect(
      [honest, {}].map(
        (options) => cli(root, ['gate', RUN, '--require-corroboration'], options).status,
      ),
    ).toEqual([0, 1]);
    expect(cli(root, ['status', '--transcripts'], honest).stdout).toMatch(
      /r1 .*formal +corroborated/,
    );
    expect(
      cli(writeTree({ '.ccpelintrc.json': '{"transcripts":true}' }, root), [], unread).stdout,
    ).toContain('(contradicted)');
  });

  test('record takes the final answer from it', () => {
    const root = writeTree(
      sampleProject({
        fields: fields(''),
        packet: { execution_status: 'sent' },
        files: { 'returned-output.md': null },
      }),
    );
    const reply = `${REPLY}\n\nReturn metadata:\n${METADATA}`;
    const options = (steps) => ({ env: { [variable]: writeTree(write(id, steps)) } });
    expect(
      cli(root, ['record', RUN, '--from-transcript', id], options([{ say: 'Starting.' }, READ]))
        .stderr,
    ).toContain('does not end with an answer');
    const finished = options([{ say: 'Starting.' }, READ, { say: reply }]);
    expect([
      cli(root, ['record', RUN, '--from-transcript', id], finished).status,
      read(root, OUTPUT),
    ]).toEqual([0, reply]);
    expect(cli(root, ['gate', RUN, '--require-corroboration'], finished).status).toBe(0);
  });
});

test('--staged takes transcripts too, and a folder that is not there is exit 2', () => {
  const { id, fields, write } = TOOLS['newer Codex'];
  const root = writeTree(
    sampleRun({ reply: REPLY, fields: fields(id) }),
    repository(sampleProject({ name: 'r0' })),
  );
  git(root, 'add', '-A');
  expect(
    [writeTree(write(id, [ANSWERED])), join(root, 'none')].map(
      (folder) => cli(root, ['--staged', '--transcripts-dir', folder]).status,
    ),
  ).toEqual([1, 2]);
});
