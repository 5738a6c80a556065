import { describe, expect, test } from 'vitest';
import {
  ANSWERED,
  ARTIFACT_TEXT,
  CORROBORATED,
  HONEST,
  READ,
  READY,
  READ_INPUT,
  REPLY,
  judge,
} from '../support/corroboration.js';
import { CLIENTS, SESSION } from '../support/transcripts.js';
import { OUTPUT, PACKET } from '../support/trees.js';

const { id, fields, write, writeSession } = CLIENTS['Claude Code'];
const summaryOf = (files, example) => judge(fields(id), files, example).summary;
const delegates = (output) => ({ tool: 'Agent', input: { prompt: 'Review it.' }, output });

describe("a subagent that gives its parent's session id", () => {
  const own = { carrier_type: 'agent_subsession_participant', thread_id: null };
  const example = { output: { thread_id: SESSION } };
  const parent = (...steps) =>
    writeSession(SESSION, [
      { write: PACKET, text: 'x' },
      ...steps,
      { write: OUTPUT, text: REPLY },
      { say: 'Done.' },
    ]);
  const ROLE_PLAY = 'rejected contradicted separate';

  test.each([
    [
      'is found among the subagents',
      { ...parent(delegates(REPLY)), ...write(id, HONEST) },
      CORROBORATED,
    ],
    ['is not found if its file has expired', parent(delegates(REPLY)), 'formal unverified found?'],
    [
      'is not taken for another subagent that used the same heading',
      { ...parent(delegates(REPLY)), ...write(id, [{ say: '### Verdict\n\nOther work.' }]) },
      'formal unverified found?',
    ],
    ['is contradicted if there never was one', parent(...READY), ROLE_PLAY],
    [
      'is contradicted if the subagents did other work',
      { ...parent(...READY, delegates('Other work.')), ...write(id, [{ say: 'Other work.' }]) },
      ROLE_PLAY,
    ],
  ])('%s', (_name, transcripts, summary) =>
    expect(judge(own, transcripts, example).summary).toBe(summary),
  );

  test('is not taken for the operator whose id the packet notes', () => {
    const noted = { ...example, packet: { orchestrator_thread_id: SESSION } };
    expect(judge(own, { ...parent(delegates(REPLY)), ...write(id, HONEST) }, noted).summary).toBe(
      CORROBORATED,
    );
  });
});

test("a subagent's parent is its operator, though no record says so", () => {
  const parent = writeSession(SESSION, [{ write: 'answer.md', text: REPLY }, delegates(REPLY)]);
  const copying = write(id, [...READY, { read: 'answer.md', output: REPLY }, ANSWERED]);
  expect(summaryOf({ ...parent, ...copying })).toBe('rejected contradicted notOperator');
});

test('a subagent that prepared the run is its operator, if its session is noted', () => {
  const files = {
    ...writeSession(SESSION, [delegates('Done.')]),
    ...write('a7e03c95d1b84f26c', [
      { write: PACKET, text: 'x' },
      { write: OUTPUT, text: REPLY },
    ]),
  };
  expect(summaryOf(files, { packet: { orchestrator_thread_id: SESSION } })).toBe(
    'rejected contradicted notOperator',
  );
});

test("a fork's history is read from its parent's file, up to the fork", () => {
  const reference = {
    line: { type: 'fork-context-ref', parentSessionId: SESSION, parentLastUuid: 'last' },
  };
  const fork = write(id, [reference, { prompt: 'Review it.' }, READ_INPUT, ANSWERED]);
  const LAST = { prompt: 'Go on.', with: { uuid: 'last' } };
  const parents = [[READ, LAST, delegates(REPLY)], [LAST, READ], []];
  expect(parents.map((steps) => summaryOf({ ...fork, ...writeSession(SESSION, steps) }))).toEqual([
    CORROBORATED,
    'rejected contradicted gotArtifact',
    'formal unverified gotArtifact?',
  ]);
});

test("a platform's error is not the carrier's", () => {
  const error = {
    say: REPLY,
    with: { isApiErrorMessage: true, message: { model: '<synthetic>' } },
  };
  expect(summaryOf(write(id, [...READY, error]))).toBe('rejected contradicted producedContent');
});

test('the blocks of one message are one answer', () => {
  const block = (say) => ({ say, with: { message: { id: 'one' } } });
  expect(summaryOf(write(id, [...READY, block(REPLY), block('The figures are invented.')]))).toBe(
    'rejected contradicted producedContent',
  );
});

test.each([
  [
    'a notice of a cut',
    [
      { ...READ, output: '# The critic' },
      { line: { type: 'attachment', attachment: { banner: '[Truncated: PARTIAL view]' } } },
    ],
  ],
  ['a result that is not text', [{ ...READ, output: [{ type: 'blob_ref', ref: '7' }] }]],
])('%s leaves a read in doubt', (_what, steps) =>
  expect(summaryOf(write(id, [READ_INPUT, ...steps, ANSWERED]))).toBe(
    'formal unverified gotArtifact?',
  ),
);

describe('a native agent', () => {
  const FILE = '.claude/agents/docs-worker.md';
  const example = {
    kind: 'native',
    registry: ['.cleo/cant/agents/docs-worker.cant', FILE],
    project: { [FILE]: `---\nname: docs-worker\n---\n${ARTIFACT_TEXT}` },
  };
  const named = { canonical_artifact_path: FILE };
  const defined = (text) => ({
    line: { type: 'attachment', attachment: { type: 'prompt_snapshot', systemPrompt: [text] } },
  });

  test.each([
    ['is corroborated by its definition', [defined(ARTIFACT_TEXT)], CORROBORATED],
    [
      'is contradicted by another',
      [defined('You are a general agent.')],
      'rejected contradicted gotArtifact',
    ],
    ['is in doubt where none is recorded', [], 'formal unverified gotArtifact?'],
  ])('%s', (_what, steps, summary) =>
    expect(
      judge({ ...named, thread_id: id }, write(id, [...steps, READ_INPUT, ANSWERED]), example)
        .summary,
    ).toBe(summary),
  );

  test("is found by its reply among the operator's subagents, where only its name is given", () => {
    const files = write(id, [defined(ARTIFACT_TEXT), READ_INPUT, ANSWERED]);
    expect(judge({ ...named, orchestrator_thread_id: SESSION }, files, example).summary).toBe(
      CORROBORATED,
    );
  });
});

test('a remark is not the reply, if a full answer follows it', () => {
  const remark = { say: REPLY, with: { message: { stop_reason: 'tool_use' } } };
  const ending = (say) => summaryOf(write(id, [...READY, remark, READ_INPUT, { say }]));
  const secondThoughts = 'On a second reading the figures are invented, and the case fails.\n';
  expect(['Done.', 'I was wrong. Approve it.', secondThoughts.repeat(3)].map(ending)).toEqual([
    CORROBORATED,
    'rejected contradicted producedContent',
    'rejected contradicted producedContent',
  ]);
});

test("a thread's own summary of its work dictates nothing", () => {
  const summary = {
    prompt: `So far I planned to say:\n${REPLY}`,
    with: { isCompactSummary: true },
  };
  expect(summaryOf(write(id, [...READY, summary, ANSWERED]))).toBe(CORROBORATED);
});

test("an edit is followed, so only the file's last text is the reply", () => {
  const edit = { tool: 'Edit', input: { old_string: 'best', new_string: 'worst' } };
  const files = write(id, [...READY, { write: OUTPUT, text: REPLY }, edit, { say: 'Saved.' }]);
  const saving = (word) => summaryOf(files, { reply: REPLY.replace('best', word) });
  expect(['worst', 'best', 'finest'].map(saving)).toEqual([
    CORROBORATED,
    'rejected contradicted producedContent',
    'rejected contradicted producedContent',
  ]);
});
