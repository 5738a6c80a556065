import { expect, test } from 'vitest';
import { outcome, outcomeWith } from '../../support/lints.js';
import { ARTIFACT, RUN, sampleProject } from '../../support/trees.js';

test("a packet's order to read is no evidence of a read", () => {
  const withPacketLine = (line) => {
    const files = sampleProject({ packet: { path_readability_evidence: null } });
    const packet = `${RUN}/agent-invocation-packet.md`;
    return outcome({ ...files, [packet]: `${line}\n\n${files[packet]}` });
  };
  expect(withPacketLine(`线程先读 ${ARTIFACT}，再评提纲。`)).toBe(
    'rejected path-readability-evidence',
  );
  expect(withPacketLine(`线程已读 ${ARTIFACT}。`)).toBe('formal packet-incomplete');
});

test.each([
  ['I pasted a short summary of the role file.', 'rejected artifact-not-loaded'],
  ['角色那一段是我按大意缩成的三句。', 'rejected artifact-not-loaded'],
  ['I did not send a summary of the role file, but all of it.', 'formal'],
  ['The subagent summarized its role in two lines.', 'formal'],
])('the notes of a pasted run say: %s', (notes, expected) =>
  expect(outcomeWith({ kind: 'pasted', files: { 'run-notes.md': `${notes}\n` } })).toBe(expected),
);
