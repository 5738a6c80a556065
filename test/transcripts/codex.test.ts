import { expect, test } from 'vitest';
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
import { CLIENTS, CODEX_PARENT, event, item, response } from '../support/transcripts.js';

const { id, fields, write } = CLIENTS['newer Codex'];
const summaryOf = (files) => judge(fields(id), files).summary;
const between = (content, author = '/root', recipient = '/root/critic') => ({
  line: response('agent_message', { author, recipient, content }),
});
const ENCRYPTED = between([{ type: 'encrypted_content', encrypted_content: ARTIFACT_TEXT }]);

test('reads .zst from the archive', () => {
  const text = Buffer.from(Object.values(write(id, HONEST))[0]);
  // The file is one Zstandard frame with a single uncompressed block.
  const blockHeader = Buffer.alloc(3);
  blockHeader.writeUIntLE((text.length << 3) | 1, 0, 3);
  const frame = Buffer.concat([
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x50]),
    blockHeader,
    text,
  ]);
  const name = `archived_sessions/rollout-2026-07-01T09-00-00-${id}_2.jsonl.zst`;
  expect(summaryOf({ [name]: frame })).toBe(CORROBORATED);
});

test('one thread may have several files', () => {
  const later = Object.values(write(id, [ANSWERED]))[0];
  expect(
    summaryOf({
      ...write(id, READY),
      [`sessions/rollout-2026-07-09T09-00-00-${id}_2.jsonl`]: later,
    }),
  ).toBe(CORROBORATED);
});

test.each([
  ['undoes no pass', [READ, READ_INPUT, ANSWERED], CORROBORATED],
  [
    'may have held the artifact and the input',
    [ANSWERED],
    'formal unverified gotArtifact? gotInputs?',
  ],
  [
    'cannot have held the answer',
    [READ, READ_INPUT, { say: 'No.' }],
    'rejected contradicted producedContent',
  ],
])('an encrypted prompt %s', (_what, steps, summary) =>
  expect(summaryOf(write(id, [ENCRYPTED, ...steps]))).toBe(summary),
);

test('a whole output that the model was shown only a part of is not read', () => {
  const cut = { ...READ, wholeOutput: ARTIFACT_TEXT, output: '# The critic…30 tokens truncated…' };
  expect(summaryOf(write(id, [READ_INPUT, cut, ANSWERED]))).toBe('formal unverified gotArtifact?');
});

test("a prompt that is filed as the thread's own words is still a prompt", () => {
  const text = JSON.stringify({ author: '/root', recipient: '/root/critic', content: REPLY });
  const envelope = {
    line: response('message', { role: 'assistant', content: [{ type: 'output_text', text }] }),
  };
  expect(summaryOf(write(id, [envelope, ...HONEST]))).toBe('rejected contradicted producedContent');
});

test('a fork that cannot be told from its lost parent contradicts nothing', () => {
  const files = CLIENTS['older Codex'].write(id, [ANSWERED], {
    parentSteps: [{ say: 'Earlier.' }],
  });
  const orphan = Object.entries(files).filter(([path]) => path.includes(id));
  expect(summaryOf(Object.fromEntries(orphan))).toBe('formal unverified gotArtifact? gotInputs?');
});

const PATH = '/root/critic';
const OTHER = '019f0002-8d14-7a60-b3c9-52e7f10a6d48';
const childOf = (parent, child, steps) =>
  write(child, steps, { meta: { parent_thread_id: parent, agent_path: PATH } });
const STARTED = { line: item('SubAgentActivity', { agent_thread_id: id, agent_path: PATH }) };
const UNREAD = [READ_INPUT, ANSWERED];

test.each([
  [
    'its parent names it',
    { ...write(CODEX_PARENT, [STARTED]), ...write(id, HONEST) },
    CORROBORATED,
  ],
  ['it names its parent', childOf(CODEX_PARENT, id, HONEST), CORROBORATED],
  ['it can contradict', childOf(CODEX_PARENT, id, UNREAD), 'rejected contradicted gotArtifact'],
  ["another session's is not taken", childOf(OTHER, id, UNREAD), 'formal unverified found?'],
  [
    'the path was used twice',
    { ...childOf(CODEX_PARENT, id, HONEST), ...childOf(CODEX_PARENT, OTHER, [{ say: 'No.' }]) },
    CORROBORATED,
  ],
])('a subagent is found by its path: %s', (_what, files, summary) => {
  const example = { packet: { orchestrator_thread_id: CODEX_PARENT } };
  expect(judge({ thread_id: PATH }, files, example).summary).toBe(summary);
});

test('a reply from a turn that was undone is in doubt', () => {
  const undo = { line: event('thread_rolled_back', { num_turns: 1 }) };
  const steps = [...READY, { say: 'Ready.' }, { prompt: 'Go on.' }, ANSWERED, undo];
  expect(summaryOf(write(id, steps))).toBe('formal unverified producedContent?');
});
