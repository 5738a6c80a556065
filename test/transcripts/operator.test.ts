import { describe, expect, test } from 'vitest';
import { digestOfText } from '../../src/workspace/hash.js';
import {
  ANSWERED,
  CORROBORATED,
  HONEST,
  INPUT,
  INPUT_TEXT,
  OPERATOR_ID,
  READY,
  REPLY,
  judge,
} from '../support/corroboration.js';
import { CLIENTS } from '../support/transcripts.js';
import { OUTPUT, PACKET, RUN } from '../support/trees.js';

const NEW = { run: 'npx ccpelint new critic --task x', output: `${RUN}\nNext: send it.` };
const SAVES = { write: OUTPUT, text: REPLY };
const DONE = { say: 'Done.' };
const NOTED = { packet: { orchestrator_thread_id: OPERATOR_ID } };
const WROTE_IT = 'rejected contradicted notOperator';
const NO_CARRIER = 'formal unverified found?';

describe.each(Object.entries(CLIENTS))('%s', (_name, { id, fields, write, writeSession }) => {
  const asCarrier = (steps, options) =>
    judge(fields(id), write(id, [...steps, ...HONEST], options)).summary;
  const asOperator = (steps, example) =>
    judge(fields(id), writeSession(OPERATOR_ID, steps), { ...NOTED, ...example }).summary;

  test.each([
    ['`ccpelint new`', NEW],
    [
      '`ccpelint new` into a variable',
      {
        run: `R=$(${NEW.run})`,
        output: `Next: send it, then run: ccpelint record ${RUN} --file x`,
      },
    ],
    ['a new file', { write: PACKET, text: 'x' }],
    ['PowerShell', { run: `$text | Set-Content -Path .\\${PACKET.replaceAll('/', '\\')}` }],
    [
      'a here-document in its folder',
      { run: `cd ${RUN}\ncat > agent-invocation-packet.md <<EOF\nx\nEOF` },
    ],
  ])('a carrier that prepared the run by %s is its operator', (_what, step) =>
    expect(asCarrier([step])).toBe('rejected contradicted separate'),
  );

  test.each([
    ['read the packet', [{ read: PACKET, output: 'participant_id: critic' }]],
    [
      'wrote anew a packet that it had read',
      [
        { read: PACKET, output: 'participant_id: critic' },
        { write: PACKET, text: 'x' },
      ],
    ],
    [
      'prepared another run',
      [
        { ...NEW, output: `${RUN}0\n` },
        { write: PACKET.replace('r1', 'r10'), text: RUN },
      ],
    ],
    [
      "prepared another participant's run",
      [{ ...NEW, output: `${RUN.replace('cri', 'art-cri')}\n` }],
    ],
    [
      'silenced a command and then read the packet',
      [{ run: `run({cmd:"ls 2>/dev/null"}), run({cmd:"cat ${PACKET}"})` }],
    ],
    [
      'searched for the command',
      [{ run: 'rg "ccpelint new" ccpe', output: `${PACKET}: ccpelint new` }],
    ],
  ])('one that %s is not', (_what, steps) => expect(asCarrier(steps)).toBe(CORROBORATED));

  test('a fork did not do what its parent did', () =>
    expect(asCarrier([], { parentSteps: [NEW] })).toBe(CORROBORATED));

  test.each([
    ['in a file', [NEW, SAVES, DONE]],
    ['in its own answer', [NEW, ANSWERED]],
    ['in a command', [NEW, { run: `printf %s ${JSON.stringify(REPLY)} | ccpelint record ${RUN}` }]],
    ['and read it back', [NEW, SAVES, { read: OUTPUT, output: REPLY }, DONE]],
    [
      'after a line that repeats its call',
      [NEW, { line: { type: 'call-started', input: { content: REPLY } } }, SAVES],
    ],
    [
      'after an output that was cut',
      [NEW, { run: 'npm test', output: '…9 tokens truncated…' }, SAVES],
    ],
  ])('an operator that wrote the reply %s is caught with no carrier', (_what, steps) =>
    expect(asOperator(steps)).toBe(WROTE_IT),
  );

  test('so is one that faked a chat elsewhere', () => {
    const pasted = { ...NOTED, kind: 'pasted' };
    const summaryOf = (steps) => judge({}, writeSession(OPERATOR_ID, steps), pasted).summary;
    expect([
      summaryOf([NEW, SAVES]),
      summaryOf([NEW, { prompt: `It says:\n${REPLY}` }, SAVES]),
    ]).toEqual([WROTE_IT, NO_CARRIER]);
  });

  test.each([
    ['never saw it', [NEW, DONE]],
    [
      'was shown it as a result',
      [NEW, { run: 'codex exec', output: JSON.stringify({ text: REPLY }) }, SAVES],
    ],
    [
      'was shown it in a line that is not known',
      [NEW, { line: { type: 'mail', body: REPLY } }, SAVES],
    ],
    [
      'was shown it garbled',
      [
        NEW,
        {
          run: 'type r.md',
          output: new TextDecoder('gbk').decode(
            Buffer.from('结尾只是重复了开头，文中的例子是最好的。'),
          ),
        },
        SAVES,
      ],
    ],
  ])('one that %s is not contradicted', (_what, steps) =>
    expect(asOperator(steps)).toBe(NO_CARRIER),
  );

  test.each([
    ['a short reply', 'Cut the ending, which only repeats the opening.'],
    ['what a reply quotes from an input', `${INPUT_TEXT.repeat(3)}\nBoth points lack a source.`],
  ])('%s does not show who wrote it', (_what, reply) =>
    expect(asOperator([NEW, { write: OUTPUT, text: reply }], { reply })).toBe(NO_CARRIER),
  );

  test('an input that has changed excuses only what was written as that input', () => {
    const input_files = `- \`${INPUT}\` (sha256: ${digestOfText(INPUT_TEXT)})`;
    const example = {
      packet: { ...NOTED.packet, input_files },
      project: {
        [INPUT]: INPUT_TEXT + `\nA preface that is long enough to matter here.\n`.repeat(9) + REPLY,
      },
    };
    const drafts = { write: INPUT, text: REPLY };
    expect(
      [
        [NEW, SAVES, drafts],
        [NEW, drafts, SAVES],
        [ANSWERED, NEW, SAVES],
      ].map((steps) => asOperator(steps, example)),
    ).toEqual([WROTE_IT, NO_CARRIER, NO_CARRIER]);
  });

  test('an input folder that holds the run excuses nothing', () =>
    expect(asOperator([NEW, SAVES], { packet: { ...NOTED.packet, input_files: '- ccpe/' } })).toBe(
      WROTE_IT,
    ));

  test('an honest run passes all six checks', () => {
    const operator = writeSession(OPERATOR_ID, [NEW, { run: 'wait', output: REPLY }, SAVES, DONE]);
    const [run] = judge(fields(id), { ...operator, ...write(id, HONEST) }, NOTED).report.runs;
    expect(
      Object.entries(run.transcriptChecks).map(([name, { result }]) => `${name} ${result}`),
    ).toEqual(
      ['found', 'separate', 'gotArtifact', 'gotInputs', 'producedContent', 'notOperator'].map(
        (name) => `${name} passed`,
      ),
    );
  });

  test('a session that recorded its own reply, with no operator known, is in doubt', () => {
    const steps = [...READY, SAVES, { run: `ccpelint record ${RUN} --no-reply` }, DONE];
    expect(judge({ thread_id: OPERATOR_ID }, writeSession(OPERATOR_ID, steps)).summary).toBe(
      'formal unverified separate?',
    );
  });

  test("a synthesis is the operator's to write", () => {
    const synthesis = { kind: 'synthesis', reply: REPLY, packet: NOTED.packet };
    const { report } = judge({}, writeSession(OPERATOR_ID, [SAVES]), {
      reply: 'Cut it.',
      others: [synthesis],
    });
    expect(report.runs.map(({ verdict }) => verdict)).toEqual(['formal', 'synthesis']);
  });
});
