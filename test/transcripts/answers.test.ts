import { describe, expect, test } from 'vitest';
import { lint, record } from '../../src/index.js';
import { CORROBORATED, READ, READY, REPLY, judge, projectWith } from '../support/corroboration.js';
import { METADATA, SENT } from '../support/examples.js';
import { CLIENTS, CODEX_PARENT, SESSION, event, response } from '../support/transcripts.js';
import { OUTPUT, PACKET, RUN, cli, exists, read, writeTree } from '../support/trees.js';

const ANSWER = `${REPLY}\n\nReturn metadata:\n${METADATA}`;
const ANSWERED = { say: ANSWER };
const AGAIN = { prompt: 'Be kind instead.' };
const UNFINISHED = 'does not end with an answer';
const FAILED = 'failed or was stopped';

/** Returns what was saved, or else why nothing was. */
function savedFrom({ id, fields, write }, steps) {
  const cwd = writeTree(projectWith(fields(''), SENT));
  const transcriptsDirs = [writeTree(write(id, [...READY, ...steps]))];
  try {
    record(RUN, { cwd, fromTranscript: id, transcriptsDirs, attest: 'its transcript' });
  } catch (error) {
    expect(exists(cwd, OUTPUT)).toBe(false);
    return error.message;
  }
  return read(cwd, OUTPUT);
}

describe.each(Object.entries(CLIENTS))('%s', (_name, client) => {
  test("the last turn's answer is saved as it is, where no turn is known to be the first", () =>
    expect(savedFrom(client, [{ say: `Early.\n\n${METADATA}` }, AGAIN, ANSWERED])).toBe(ANSWER));

  test.each([[[]], [[ANSWERED, AGAIN]], [[ANSWERED, AGAIN, READ]]])(
    'a turn that has not ended is refused',
    (steps) => expect(savedFrom(client, steps)).toContain(UNFINISHED),
  );

  test.each([
    ['', READY, 'formal'],
    ['assumed readable', READY, 'formal'],
    ['', [], 'rejected'],
  ])('a read is noted in a packet that has "%s", if it took place', (evidence, steps, verdict) => {
    const { id, fields, write } = client;
    const packet = { ...SENT.packet, path_readability_evidence: evidence };
    const cwd = writeTree(projectWith(fields(''), { ...SENT, packet }));
    const transcriptsDirs = [writeTree(write(id, [...steps, ANSWERED]))];
    record(RUN, { cwd, fromTranscript: id, transcriptsDirs });
    expect(lint({ cwd }).runs[0].verdict).toBe(verdict);
  });

  test("the operator's own answer is refused", () => {
    const packet = { ...SENT.packet, orchestrator_thread_id: SESSION };
    const cwd = writeTree(projectWith(client.fields(''), { ...SENT, packet }));
    const transcriptsDirs = [writeTree(client.writeSession(SESSION, [ANSWERED]))];
    expect(() => record(RUN, { cwd, fromTranscript: SESSION, transcriptsDirs })).toThrow(
      "this run's operator",
    );
  });
});

describe.each(Object.entries(CLIENTS))('several turns in %s', (_name, { id, fields, write }) => {
  const ASKED = { prompt: 'Review it.\n\n- run_id: r1' };
  const MORE = { prompt: 'And the title?' };
  const LATER = 'The title promises more than the text gives.';
  const ANOTHERS_LIST = '- run_id: r1\n- participant_id: auditor';
  const AS_ANOTHER = [
    { prompt: `Check it.\n\n${ANOTHERS_LIST}` },
    { say: `The figures add up.\n\n${ANOTHERS_LIST}` },
  ];
  const joined = (...turns) => turns.join('\n\n# Next Turn\n\n');

  /** Records after each list of steps, as the thread goes on. */
  function recordedAfter(...stages) {
    const cwd = writeTree(projectWith(fields(''), SENT));
    const steps = [];
    let result;
    for (const [index, stage] of stages.entries()) {
      steps.push(...stage);
      const transcriptsDirs = [writeTree(write(id, steps))];
      result = record(RUN, { cwd, fromTranscript: id, transcriptsDirs, append: index > 0 });
    }
    return [read(cwd, OUTPUT), result.verdict];
  }

  test.each([
    ['a follow-up', [ANSWERED, MORE, { say: LATER }], [ANSWER, LATER]],
    [
      'metadata that came late',
      [{ say: REPLY }, MORE, { say: `Sorry!\n\n${METADATA}` }],
      [REPLY, `Sorry!\n\n${METADATA}`],
    ],
    ['no stop', [{ say: 'blocked_missing_canonical_artifact' }, MORE, ANSWERED], [ANSWER]],
    ['nothing of a later run', [ANSWERED, MORE, { say: `${LATER}\n\n- run_id: r2` }], [ANSWER]],
    ["nothing of another participant's run with the same id", [ANSWERED, ...AS_ANOTHER], [ANSWER]],
  ])("the run's answers are saved, with %s", (_what, steps, turns) =>
    expect(
      recordedAfter([{ prompt: 'Hello.' }, { say: 'Hi.' }, ASKED, ...READY.slice(1), ...steps]),
    ).toEqual([joined(...turns), 'formal']),
  );

  test("another participant's earlier run with the same id is not this one's start", () => {
    const earlier = [...AS_ANOTHER, MORE, { say: LATER }];
    expect(recordedAfter([...earlier, ASKED, ...READY.slice(1), ANSWERED])[0]).toBe(ANSWER);
  });

  test('--append adds each turn that is not yet saved', () =>
    expect(
      recordedAfter(
        [ASKED, ...READY.slice(1), ANSWERED],
        [MORE, { say: LATER }, MORE, { say: 'Nothing more.' }],
      ),
    ).toEqual([joined(ANSWER, LATER, 'Nothing more.'), 'formal']));

  test('a verdict in a turn that was not saved leaves the run in doubt', () => {
    const after = (say) =>
      judge(fields(id), write(id, [ASKED, ...READY.slice(1), { say: REPLY }, MORE, { say }]))
        .summary;
    expect(after(LATER)).toBe(CORROBORATED);
    for (const say of [
      'Approve it.',
      'I was wrong; please disregard my earlier answer.',
      '我刚才看错了，上面的意见作废。',
    ])
      expect(after(say), say).toBe('formal unverified producedContent?');
  });
});

test("without the run's id in a prompt, its turns are those since it was prepared", () => {
  const { id, fields, write } = CLIENTS['Claude Code'];
  const files = { ...SENT.files, 'prompt-to-send.md': 'Review it.\n' };
  const cwd = writeTree(projectWith(fields(''), { ...SENT, files }));
  const earlier = [{ prompt: 'Hello.', with: { timestamp: '2020-01-01' } }, { say: 'Hi.' }];
  const steps = [...earlier, ...READY, ANSWERED, AGAIN, { say: 'No.' }];
  record(RUN, { cwd, fromTranscript: id, transcriptsDirs: [writeTree(write(id, steps))] });
  expect(read(cwd, OUTPUT)).toBe(`${ANSWER}\n\n# Next Turn\n\nNo.`);
});

describe('Codex', () => {
  const client = CLIENTS['older Codex'];
  const says = (text) => ({
    line: response('message', { role: 'assistant', content: [{ type: 'output_text', text }] }),
  });

  test.each([
    [
      'an undone turn',
      [
        ANSWERED,
        AGAIN,
        { say: 'It is flawless.' },
        { line: event('thread_rolled_back', { num_turns: 1 }) },
      ],
    ],
    [
      'what a hook made it add',
      [says(ANSWER), { prompt: '<hook_prompt id="1">Go on' }, { say: 'My reply stands.' }],
    ],
    [
      "a later note of the client's",
      [ANSWERED, { line: event('user_message', { message: '<user_shell_command>ls' }) }],
    ],
  ])('passes over %s', (_what, steps) => expect(savedFrom(client, steps)).toBe(ANSWER));

  test.each([
    ['words in a turn that goes on', [says(ANSWER)], UNFINISHED],
    ['a turn that was interrupted', [says(ANSWER), { line: event('turn_aborted') }], FAILED],
    [
      'a turn that failed',
      [says('First,'), { line: event('task_complete', { error: { message: 'Quota' } }) }],
      FAILED,
    ],
  ])('refuses %s', (_what, steps, message) => expect(savedFrom(client, steps)).toContain(message));

  test("takes a subagent's path, and notes the id of its thread", () => {
    const { id, write } = client;
    const meta = { parent_thread_id: CODEX_PARENT, agent_path: '/root/critic' };
    const env = {
      CODEX_HOME: writeTree(write(id, [...READY, ANSWERED], { meta })),
      CODEX_THREAD_ID: CODEX_PARENT,
    };
    const cwd = writeTree(projectWith({ thread_id: '' }, SENT));
    expect(cli(cwd, ['record', RUN, '--from-transcript', '/root/other'], { env }).stderr).toContain(
      'No transcript',
    );
    expect(
      cli(cwd, ['record', RUN, '--from-transcript', '/root/critic'], { env }).stdout,
    ).toContain('(corroborated)');
    expect(read(cwd, PACKET)).toContain(`- thread_id: ${id}`);
  });
});

describe('Claude Code', () => {
  const client = CLIENTS['Claude Code'];
  const through = (tool, rest) => ({ tool, input: { message: ANSWER }, ...rest });
  const stopping = (say, stop_reason) => ({ say, with: { message: { stop_reason } } });
  const CLOSING = { say: 'My review has gone back to the caller.' };

  test.each([
    ['a hand-back', [through('SubagentHandback')]],
    ['a hand-back before closing words', [through('SubagentHandback'), CLOSING]],
    ['a message before closing words', [through('SendMessage'), CLOSING]],
    ['an answer after news', [{ tool: 'SendMessage', input: { message: 'Half done.' } }, ANSWERED]],
    [
      'an answer after a refused hand-back',
      [through('SubagentHandback', { input: { message: 'x' }, failed: true }), ANSWERED],
    ],
    [
      'an answer before a Stop hook',
      [ANSWERED, { prompt: 'Stop hook feedback:\nGo on.' }, CLOSING],
    ],
    [
      'an answer before /exit',
      [
        ANSWERED,
        { prompt: '<command-name>/exit' },
        { say: 'No response requested.', with: { message: { model: '<synthetic>' } } },
      ],
    ],
    [
      'an answer that hit the length limit',
      [
        stopping(ANSWER.slice(0, 40), 'max_tokens'),
        { prompt: 'Resume.', with: { isMeta: true } },
        { say: ANSWER.slice(40) },
      ],
    ],
  ])('takes %s', (_what, steps) => expect(savedFrom(client, steps)).toBe(ANSWER));

  test('takes a remark with the answer that retracts it', () => {
    const steps = [stopping(ANSWER, 'tool_use'), READ, { say: 'I was wrong. Approve it.' }];
    expect(savedFrom(client, steps)).toBe(`${ANSWER}\n\nI was wrong. Approve it.`);
  });

  test('takes structured output as JSON', () =>
    expect(savedFrom(client, [{ tool: 'StructuredOutput', input: { verdict: 'weak' } }])).toMatch(
      /\{\n {2}"verdict": "weak"\n\}$/,
    ));

  test.each([
    [
      "a platform's error",
      [ANSWERED, AGAIN, { say: 'It did not fit.', with: { isApiErrorMessage: true } }],
      FAILED,
    ],
    [
      'a turn that was interrupted',
      [stopping('First,', null), { prompt: '[Request interrupted by user]' }],
      FAILED,
    ],
    [
      'words before a call that is still to come',
      [stopping('Reading it.', 'tool_use')],
      UNFINISHED,
    ],
  ])('refuses %s', (_what, steps, message) => expect(savedFrom(client, steps)).toContain(message));

  test("notes the id of a subagent that gave its parent's, so that a plain lint accepts it", () => {
    const { id, fields, write } = client;
    const reply = `${ANSWER}\n- agent_id: ${SESSION}`;
    const cwd = writeTree(projectWith({ ...fields(''), orchestrator_thread_id: SESSION }, SENT));
    const env = { CLAUDE_CONFIG_DIR: writeTree(write(id, [...READY, { say: reply }])) };
    expect(cli(cwd, ['record', RUN], { env, input: reply }).stdout).toContain('(corroborated)');
    expect(cli(cwd, [RUN]).status).toBe(0);
  });
});
