import { describe, expect, test } from 'vitest';
import { ANSWERED, HONEST, READ, judge } from '../support/corroboration.js';
import { TOOLS } from '../support/transcripts.js';
import { mapValues } from '../support/trees.js';

describe('Codex', () => {
  const { id, fields, write } = TOOLS['older Codex'];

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
    expect(
      judge(fields(id), {
        [`archived_sessions/rollout-2026-07-01T09-00-00-${id}_2.jsonl.zst`]: frame,
      }).summary,
    ).toBe('formal corroborated');
  });

  test('an encrypted prompt, or a fork whose parent is gone, cannot contradict', () => {
    const content = [{ type: 'encrypted_content', encrypted_content: 'x' }];
    const event = { type: 'response_item', payload: { type: 'agent_message', content } };
    const encrypted = `${JSON.stringify(event)}\n`;
    expect(
      judge(
        fields(id),
        mapValues(write(id, [ANSWERED]), (text) => text.replace('\n', `\n${encrypted}`)),
      ).summary,
    ).toBe('formal unverified');
    const orphan = Object.entries(write(id, [ANSWERED], { parentSteps: [READ] })).filter(([path]) =>
      path.includes(id),
    );
    expect(judge(fields(id), Object.fromEntries(orphan)).summary).toBe('formal unverified');
  });
});
