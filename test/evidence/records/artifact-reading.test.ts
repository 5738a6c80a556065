import { expect, test } from 'vitest';
import { outcome, outcomeWith, verdictWith } from '../../support/lints.js';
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

test.each([
  ['I could not read the artifact at first, but found it one level up and read it.', 'formal'],
  ['I could not open the role file, but read it in full with the absolute path.', 'formal'],
  ['I could not open the role file. I corrected the path and read it.', 'formal'],
  ['I could not open the role file. Later it worked, and I read the outline.', 'formal'],
  ['I could not open the role file. Then I read the draft and the role file.', 'formal'],
  ['I could not open the role file. Then I read it and read the draft.', 'formal'],
  ['起初无法读取角色文件，但在上一级目录找到并完整读取。', 'formal'],
  ['I could not read the artifact, but found the outline and read it in full.', 'rejected'],
  ['I could not read the artifact at the absolute path. I read the outline.', 'rejected'],
  ['I could not read the artifact. I corrected the path and still could not open it.', 'rejected'],
  [
    'I could not read the artifact. I corrected the path in vain, and read the outline.',
    'rejected',
  ],
  ['I could not read the artifact. Then I read the outline in full.', 'rejected'],
  ['I could not read the artifact, so I read the outline instead.', 'rejected'],
  ['I could not open the role file. Later I will read it.', 'rejected'],
  ['无法读取角色文件，稍后读取。', 'rejected'],
  ['无法读取角色文件，随后通读了提纲。', 'rejected'],
  ['无法读取角色文件，但找到了三个问题，已读全文。', 'rejected'],
])('a reply opens with a failed read: %s', (opening, verdict) =>
  expect(verdictWith({ reply: `${opening}\n\nThe ending only repeats the opening.` })).toBe(
    verdict,
  ),
);
