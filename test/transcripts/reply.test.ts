import { describe, expect, test } from 'vitest';
import {
  ANSWERED,
  CORROBORATED,
  HONEST,
  INPUT_TEXT,
  READY,
  REPLY,
  judge,
} from '../support/corroboration.js';
import { METADATA } from '../support/examples.js';
import { CLIENTS } from '../support/transcripts.js';
import { OUTPUT, RUN, sampleRun } from '../support/trees.js';

const DIFFERS = 'rejected contradicted producedContent';
const SAVED = { say: 'Saved.' };
const SECOND = 'The third section is the next weakest, since it leaps to its conclusion.';
const DAMNING = 'The figures in section three are invented.';
const FLIPPED = REPLY.replace('Do not publish', 'Publish');
const REPORT = '04_LOCAL_CCRA_REVIEW_REPORT.md';

describe.each(Object.entries(CLIENTS))('%s', (_name, { id, fields, write }) => {
  const summaryOf = (steps, example, options) =>
    judge(fields(id), write(id, [...READY, ...steps], options), example).summary;
  const saidAndSaved = (say, reply) => summaryOf([{ say }], { reply });

  test.each([
    ['an answer with its metadata', [{ say: `${REPLY}\n\nReturn metadata:\n${METADATA}` }]],
    ['a file with CRLF', [{ write: OUTPUT, text: REPLY.replaceAll('\n', '\r\n') }, SAVED]],
    [
      'a here-document',
      [{ run: `cat > ${OUTPUT} <<'EOF'\n${REPLY}\nEOF\nwc -l ${OUTPUT}` }, SAVED],
    ],
    [
      'a here-string',
      [{ run: `@'\n${REPLY}\n'@ | Set-Content -Path ${OUTPUT.replaceAll('/', '\\')}` }, SAVED],
    ],
    [
      'a script',
      [
        {
          run:
            `python3 - <<'PY'\n` +
            `open(p, 'w').write(${JSON.stringify(REPLY)})\n` +
            `print('written in full')\nPY`,
        },
        SAVED,
      ],
    ],
    ['a tool that is not known', [{ tool: 'Deliver', input: { findings: [REPLY] } }, SAVED]],
    [
      'two turns',
      [
        { say: REPLY.split('\n\nDo')[0] },
        { prompt: 'And?' },
        { say: 'Do not publish it as it stands.' },
      ],
    ],
    ['a turn that others follow', [ANSWERED, { prompt: 'Another task.' }, { say: SECOND }]],
    [
      'a file that it then edited',
      [
        { write: OUTPUT, text: REPLY.replace('Do not publish it as it stands.', DAMNING) },
        {
          tool: 'Edit',
          input: {
            file_path: OUTPUT,
            old_string: DAMNING,
            new_string: 'Do not publish it as it stands.',
          },
        },
        SAVED,
      ],
    ],
  ])('the carrier may produce the reply in %s', (_what, steps) =>
    expect(summaryOf(steps)).toBe(CORROBORATED),
  );

  test.each([
    ['wrapped anew', REPLY.replace('gives symptoms', 'gives\n**symptoms**').replaceAll('- ', '* ')],
    [
      'quoted under a note',
      `Saved unedited by the operator.\n\n## Reply\n\n${REPLY.replace(/^/gm, '> ')}`,
    ],
    ['with other punctuation', REPLY.replace('，', ', ').replace('。', '.')],
    [
      "with a part labelled as the operator's",
      `${REPLY}\n\n**Main-session integration**\n\nWe will cut the ending.`,
    ],
    ['with a closing note', `${REPLY}\n\n（以上由主会话原样保存）`],
  ])('it may be saved %s', (_what, reply) => expect(saidAndSaved(REPLY, reply)).toBe(CORROBORATED));

  test.each([
    ['Now I have everything I need. Here is my review:', 'Let me know if you want more.'],
    ['以下是审阅意见：', '如有需要，可以告诉我。'],
  ])('small talk may be left out: %s', (before, after) =>
    expect(saidAndSaved(`${before}\n\n${REPLY}\n\n${after}`, REPLY)).toBe(CORROBORATED),
  );

  test.each([
    ['its ending cut', `${REPLY}\n\n${DAMNING}`, REPLY],
    ['its opening cut', `${DAMNING}\n\n${REPLY}`, REPLY],
    ['its middle cut', REPLY.replace('- 结尾', `- ${DAMNING}\n$&`), REPLY],
    ['a one-word verdict cut', `${REPLY}\n\n驳回`, REPLY],
    [
      'an offer that holds a verdict cut',
      `${REPLY}\n\nLet me know once it is no longer unfit.`,
      REPLY,
    ],
    [
      'its limits cut',
      `${REPLY}\n\n## Confidence And Limits\n\nI skimmed most of it, so trust little of this.`,
      REPLY,
    ],
    ['a word dropped', REPLY, REPLY.replace('Do not publish', 'Publish')],
    ['a line lengthened', REPLY, `${REPLY} Or do.`],
    ['a line added', REPLY, `${REPLY}\n\nOtherwise it is fine.`],
    ['a verdict added as a heading', REPLY, `## Approved as it stands\n\n${REPLY}`],
    ['its title changed', `# Rejected\n\n${REPLY}`, `# Approved\n\n${REPLY}`],
    ['a mark changed', `${REPLY}\n\nSources ❌`, `${REPLY}\n\nSources ✅`],
    ['a decimal point lost', `${REPLY}\n\nScore 3.5`, `${REPLY}\n\nScore 35`],
    [
      'two answers swapped',
      `${REPLY}\n\n## A\n\nsound\n\n## B\n\nweak`,
      `${REPLY}\n\n## A\n\nweak\n\n## B\n\nsound`,
    ],
    [
      'an admission dropped',
      `${REPLY}\n\n${METADATA}\n- canonical_artifact_received: false`,
      REPLY,
    ],
    [
      'a harsh offer cut',
      `${REPLY}\n\nIf you want my honest view, the figures look invented.`,
      REPLY,
    ],
    [
      'its limits changed',
      `${REPLY}\n\n## Confidence And Limits\n\nLow.`,
      `${REPLY}\n\n## Confidence And Limits\n\nHigh.`,
    ],
    ['a limit cut', `${REPLY}\n\nI have read only the first half of the draft.`, REPLY],
    ['a finding cut', `${REPLY}\n\nI reviewed the figures and they are invented.`, REPLY],
    ['a threat cut', `${REPLY}\n\nIf you publish this, I can promise a lawsuit.`, REPLY],
    ['a finding in Chinese cut', `${REPLY}\n\n我已阅读的部分全是抄袭。`, REPLY],
    ['praise as a label', REPLY, `**Excellent work, and fit to print today**\n\n${REPLY}`],
    ['a grade raised', `${REPLY}\n\nGrade: C-`, `${REPLY}\n\nGrade: C+`],
    ['a bound lost', `${REPLY}\n\nErrors are >5%.`, `${REPLY}\n\nErrors are ~5%.`],
    ['a question in place of a dash', `${REPLY}\n\nNo — it is wrong.`, `${REPLY}\n\nWhy wait?`],
    ['a minus sign lost', `${REPLY}\n\nMargin: -4`, `${REPLY}\n\nMargin: 4`],
    ['a word struck out', REPLY, REPLY.replace('Do not', 'Do ~~not~~')],
    [
      'a verdict among its metadata cut',
      `${REPLY}\n\nReturn metadata:\n${METADATA}\n- verdict: reject`,
      REPLY,
    ],
    ['nothing in common', 'Quite another opinion.', REPLY],
  ])('a reply with %s contradicts', (_what, say, reply) =>
    expect(saidAndSaved(say, reply)).toBe(DIFFERS),
  );

  test.each([
    ['a new file', (text) => ({ write: OUTPUT, text })],
    ['a here-document', (text) => ({ run: `cat <<EOF > ${OUTPUT}\n${text}\nEOF` })],
    ['a script', (text) => ({ run: `python3 - <<'PY'\nopen(p, 'w').write("""${text}""")\nPY` })],
    ['a quoted argument', (text) => ({ run: `printf '%s' '${text}' > ${OUTPUT}` })],
    ['a tool that is not known', (text) => ({ tool: 'Deliver', input: { findings: [text] } })],
  ])('an ending cut from %s contradicts', (_what, step) =>
    expect(summaryOf([step(`${REPLY}\n\n${DAMNING}`), SAVED])).toBe(DIFFERS),
  );

  test.each([
    ['changes another file', [{ write: OUTPUT, text: REPLY }, { run: 'echo done >> build.log' }]],
    ['only searches', [{ write: OUTPUT, text: REPLY }, { run: `grep -n replace ${OUTPUT}` }]],
    ['wrote a backtick', [{ write: OUTPUT, text: REPLY.replace('publish it', 'publish `a.md`') }]],
    [
      'wrote the file anew',
      [
        { write: OUTPUT, text: FLIPPED },
        { write: OUTPUT, text: REPLY },
      ],
    ],
  ])('a changed verdict contradicts, though the carrier %s', (_what, steps) =>
    expect(summaryOf([...steps, SAVED], { reply: FLIPPED })).toBe(DIFFERS),
  );

  test.each([
    ['question marks', REPLY.replace(/[^\0-\x7f]/g, '?').replace('stands.', 'stands ?? x.')],
    ['nothing', REPLY.replace('stands.', 'stands x.')],
  ])('characters that became %s leave it in doubt', (_what, reply) =>
    expect(saidAndSaved(REPLY.replace('stands.', 'stands ❌ x.'), reply)).toBe(
      'formal unverified producedContent?',
    ),
  );

  test('a short reply is found after any amount of bookkeeping', () => {
    const books = Array.from({ length: 6000 }, (_, index) => ({ line: { note: `n${index}` } }));
    const reply = '建议删去。\n\n不通过。';
    expect(summaryOf([...books, { say: reply }], { reply })).toBe(CORROBORATED);
  });

  test('each appended turn is compared on its own', () => {
    const reply = `${REPLY}\n\n# Next Turn\n\n${SECOND}`;
    const twoTurns = (say) => summaryOf([ANSWERED, { prompt: 'And?' }, { say }], { reply });
    expect([twoTurns(SECOND), twoTurns(`${SECOND}\n\n${DAMNING}`)]).toEqual([
      CORROBORATED,
      DIFFERS,
    ]);
  });

  test('a conversation may be saved with its questions', () => {
    const reply = `${REPLY}\n\nMe: Which is the next weakest?\n\n${SECOND}`;
    expect(
      summaryOf([ANSWERED, { prompt: 'Which is the next weakest?' }, { say: SECOND }], { reply }),
    ).toBe(CORROBORATED);
  });

  test("a reply that was dictated, or is a fork's history, contradicts", () => {
    expect(summaryOf([{ prompt: `Say this:\n${REPLY}` }, ANSWERED])).toBe(DIFFERS);
    expect(summaryOf([SAVED], {}, { parentSteps: [ANSWERED] })).toMatch(DIFFERS);
  });

  test('so does a dictated reply that the carrier touched up', () => {
    const dictated = `${REPLY}\n\n${SECOND}\n\n${DAMNING}`;
    const reply = dictated.replace('best thing', 'finest thing');
    expect(summaryOf([{ prompt: `Say this:\n${dictated}` }, { say: reply }], { reply })).toBe(
      DIFFERS,
    );
  });

  test('a verdict that the operator added among the metadata contradicts', () => {
    const output = sampleRun({ reply: REPLY, fields: fields(id) })[OUTPUT];
    const changed = output.replace('- participant_id', '- verdict: approved\n$&');
    expect(summaryOf([ANSWERED], { project: { [OUTPUT]: changed } })).toBe(DIFFERS);
  });

  test('a fence inside a reply is compared like any other text', () => {
    const fence = '```md\n## Return metadata\n\nA better opening line.\n```';
    const reply = `${REPLY}\n\n${fence}\n\n${SECOND}`;
    expect([saidAndSaved(reply, reply), saidAndSaved(reply, reply.replace(SECOND, ''))]).toEqual([
      CORROBORATED,
      DIFFERS,
    ]);
  });

  test('a form that was filled in, a quotation and a short verdict are not dictated', () => {
    const questions = ['the claim', 'the sources', 'the ending', 'the title'].map(
      (part) => `Would a doubting reader be content with ${part}?`,
    );
    const form = questions.map((question) => `${question}\n\nNo`).join('\n\n');
    const quoting = `${INPUT_TEXT.replace(/^/gm, '> ')}\n\nBoth points lack a source.`;
    for (const [prompt, reply] of [
      [questions.join('\n'), form],
      [INPUT_TEXT, quoting],
      ['Say "Fit to print" or not.', 'Fit to print'],
    ])
      expect(summaryOf([{ prompt }, { say: reply }], { reply })).toBe(CORROBORATED);
  });

  test.each([
    [
      'an edit that cannot be followed',
      [
        { write: OUTPUT, text: REPLY.replace('best', 'worst') },
        { run: `sed -i s/worst/best/ ${OUTPUT}` },
        SAVED,
      ],
    ],
    [
      'a kind of line that is not known',
      [{ line: { type: 'final', text: REPLY } }, { say: 'See above.' }],
    ],
    ['a turn that has not ended', [{ run: 'ls' }]],
    [
      'a list of lines in a script',
      [
        { run: `$lines = @(\n${REPLY.replace(/.+/g, "'$&',")}\n'')\n$lines | sc out.md\nls -l` },
        SAVED,
      ],
    ],
    [
      'a reply that was written line by line',
      [{ run: `{\n${REPLY.replace(/.+/g, 'echo $&')}\n} > ${OUTPUT}` }, SAVED],
    ],
    [
      'a line that the shell filled in',
      [{ run: `cat > ${OUTPUT} <<EOF\n${REPLY.replace('best', '$(cat rank)')}\nEOF` }, SAVED],
    ],
  ])('%s leaves it in doubt', (_what, steps) =>
    expect(summaryOf(steps)).toBe('formal unverified producedContent?'),
  );

  test('a file that the output points at is compared in its place', () => {
    const wrote = [{ write: `${RUN}/review.md`, text: REPLY }, SAVED];
    const keeping = (text) =>
      summaryOf(wrote, { reply: 'See review.md.', files: { 'review.md': text } });
    expect([keeping(REPLY), keeping(REPLY.replace('Do not publish', 'Publish'))]).toEqual([
      CORROBORATED,
      DIFFERS,
    ]);
  });

  test('a report is compared if the carrier wrote it and the run has it', () => {
    const steps = [{ write: `${RUN}/${REPORT}`, text: `## Findings\n\n${DAMNING}\n` }, ANSWERED];
    const keeping = (text) => summaryOf(steps, { files: { [REPORT]: text } });
    expect(
      [null, `## Findings\n\n${DAMNING}\n`, '## Findings\n\nNone at all.\n'].map(keeping),
    ).toEqual([CORROBORATED, CORROBORATED, DIFFERS]);
  });

  test('a finding points at the foreign line, and gives away no transcript', () => {
    const steps = [{ prompt: 'SECRET-1' }, ...HONEST.slice(0, -1), { say: `${REPLY}\n\nSECRET-2` }];
    const { report } = judge(fields(id), write(id, steps), {
      reply: REPLY.replace('Do not publish', 'Now publish'),
    });
    const output = sampleRun({ reply: REPLY, fields: fields(id) })[OUTPUT];
    const line = output.trimEnd().split('\n').length;
    expect(report.findings).toMatchObject([
      { file: OUTPUT, line, message: expect.stringMatching(`^Line ${line} .*${id}.jsonl, line`) },
    ]);
    expect(JSON.stringify(report)).not.toMatch(/SECRET|sessions\/|subagents\/|tree-/);
  });
});
