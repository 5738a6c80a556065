import { describe, expect, test } from 'vitest';
import { HONEST, READ, REPLY, judge } from '../support/corroboration.js';
import { SESSION, TOOLS, claudeLines } from '../support/transcripts.js';
import { OUTPUT, PACKET } from '../support/trees.js';

describe("a Claude Code subagent that gives its parent's session id", () => {
  const { id, write } = TOOLS['Claude Code'];
  const fields = { carrier_type: 'agent_subsession_participant', thread_id: SESSION };
  const parent = (...steps) => ({
    [`projects/x/${SESSION}.jsonl`]: claudeLines([
      { write: PACKET, text: 'x' },
      ...steps,
      { write: OUTPUT, text: REPLY },
      { say: 'Done.' },
    ]),
  });

  test.each([
    [
      'is found among the subagents',
      { ...parent({ spawn: true }), ...write(id, HONEST) },
      'formal corroborated',
    ],
    ['is unverified if its file has expired', parent({ spawn: true }), 'formal unverified'],
    ['is contradicted if there never was one', parent(READ), 'rejected contradicted separate'],
    [
      'is contradicted if the subagents did other work',
      { ...parent(READ, { spawn: true }), ...write(id, [{ say: 'Other work.' }]) },
      'rejected contradicted separate',
    ],
  ])('%s', (_name, transcripts, summary) =>
    expect(judge(fields, transcripts).summary).toBe(summary),
  );
});
