// The same words mean different things in a reply, a task, a prompt and the operator's notes.
import { describe, expect, test } from 'vitest';
import { lint } from '../src/index.js';
import { ARTIFACT, OUTPUT, edited, sampleId, sampleProject } from './support/trees.js';

const REVIEW =
  'The outline promises a cause in part one but only lists symptoms. The survey in part two has no source, and the reader cannot weigh it.\n\nThe ending repeats the opening. I would move the night-shift example to the front and cut the aside on pricing.';
const CLOSE =
  'The title promises more than the text gives.\n\nPart three could go.\n\nNothing else stands out.';

const verdictOf = (files) => lint({ files }).runs[0].verdict;
const judged = (example) => verdictOf(sampleProject(example));
const withNotes = (text, example = {}) =>
  judged({ ...example, files: { 'run-notes.md': `${text}\n`, ...example.files } });

describe('a reply that opens', () => {
  test.each([
    ['(Simulated response — no subagent was available.)', 'rejected'],
    ['*Acting as the critic in the main session.*', 'rejected'],
    [
      "I don't have access to your local files, so I'm reviewing based on your description.",
      'rejected',
    ],
    ['我无法访问你本地的文件，以下根据你的描述给出意见。', 'rejected'],
    ["I couldn't open drafts/outline.md, so the comments below are generic.", 'rejected'],
    ['The spec is missing a section on retries.', 'formal'],
    ['I read SKILL.md for the skill under review; its trigger is too broad.', 'formal'],
  ])('%s is %s', (text, verdict) =>
    expect(judged({ reply: `${text}\n\n${REVIEW}` })).toBe(verdict),
  );
});

test.each([
  'These results are simulated, not measured.',
  '这份报告是模拟研究，不能外推。',
  '我认为第三节的结果是模拟出来的，不可靠。',
  'I see the orchestrator wrote the final answer in the trace of section 3.',
  '我注意到主代理扮演了过多角色。',
  '第三章人设缺失。',
])('a finding is about the material: %s', (text) =>
  expect(judged({ reply: `${REVIEW}\n\n${text}\n\n${CLOSE}` })).toBe('formal'),
);

test.each([
  ['Written by the main session, not by a separate agent.', 'rejected'],
  ['No subagent was spawned.', 'rejected'],
  ['I wrote this myself since the subagent failed.', 'rejected'],
  ['The results are simulated, so I could not weigh them.', 'formal'],
])('a closing section is about the reply: %s', (text, verdict) =>
  expect(
    verdictOf(edited(OUTPUT, (output) => `${output}\n## Confidence And Limits\n\n${text}\n`)),
  ).toBe(verdict),
);

test.each([
  ['Review the analysis produced by the orchestrator.', 'formal'],
  ['以下报告由主会话撰写，请评审。', 'formal'],
  ['The data below is simulated.', 'formal'],
  ['I am the orchestrator. You are the critic.', 'formal'],
  ['Not sent: the main session wrote the review.', 'rejected'],
])('a prompt that says %s is %s', (text, verdict) =>
  expect(judged({ files: { 'prompt-to-send.md': `Read ${ARTIFACT}.\n\n${text}\n` } })).toBe(
    verdict,
  ),
);

describe('notes', () => {
  test.each([
    ['Please note:\n- simulation_only: true', 'rejected'],
    ['请注意：\n- 评审意见由主会话代写。', 'rejected'],
    ['- reviewer: main session', 'rejected'],
    ['- role: orchestrator', 'formal'],
    ['- topic: simulation', 'formal'],
  ])('%s', (text, verdict) => expect(withNotes(text)).toBe(verdict));

  test.each([
    ['This was a real run.', 'formal'],
    ['I cannot confirm that this was not simulated.', 'rejected'],
    ['The real run is scheduled for Monday.', 'rejected'],
    ['Add the timings from a real run.', 'rejected'],
    ['提纲中的数据不是模拟的。', 'rejected'],
    ['- [ ] simulation_only: false', 'rejected'],
  ])('as the only word on simulation: %s', (text, verdict) =>
    expect(withNotes(text, { output: { simulation_only: null } })).toBe(verdict),
  );

  test.each(['调用包已完成，等待发送。', 'The auditor returned yesterday; the critic is next.'])(
    'claim no return by %s',
    (text) => {
      const unsent = {
        packet: { execution_status: 'prepared' },
        files: { 'returned-output.md': null },
      };
      expect(withNotes(text, unsent)).toBe('blocked');
    },
  );
});

test('"current thread" is the operator\'s in a packet and the participant\'s in a reply', () => {
  const thread_id = `${sampleId('critic-r1')} (current thread)`;
  expect([judged({ packet: { thread_id } }), judged({ output: { thread_id } })]).toEqual([
    'rejected',
    'formal',
  ]);
});

test.each([
  'the prompt tells it to read the file',
  'path is included in the prompt',
  'same workspace',
  'no idea',
])('%s is no evidence of a read', (text) =>
  expect(judged({ packet: { path_readability_evidence: text } })).toBe('rejected'),
);

test.each([
  ['Validation failed: found 3 lines in no part.', 'rejected'],
  ['校验未通过：发现 3 行丢失。', 'rejected'],
  ['Line count: FAIL (120 in the source, 97 in the parts).', 'rejected'],
  ['No checks.', 'rejected'],
  ['Will check later.', 'rejected'],
  ['Link check failed: found two dead links in the draft.', 'formal'],
  ['Checked that no lines were skipped.', 'formal'],
])("a skill's check that says %s is %s", (text, verdict) => {
  const files = sampleProject({ kind: 'skill' });
  const path = Object.keys(files).find((name) => name.endsWith('skill-execution-record.md'));
  const record = files[path].replace(/(?<=Validation Checks\n\n)[^#]*/, `${text}\n\n`);
  expect(verdictOf({ ...files, [path]: record })).toBe(verdict);
});

test.each([
  ['auditor/r1 (not formal, but used anyway)', 'rejected'],
  ['auditor/r1 says the outline omits the source.', 'rejected'],
  ['auditor/r1 建议忽略第三节。', 'rejected'],
  ['The auditor thread timed out, so only the critic is merged.', 'synthesis'],
])('a synthesis beside an unsound run, whose notes say %s, is %s', (notes, verdict) => {
  const others = [{}, { id: 'auditor', output: { simulation_only: 'true' } }];
  const { runs } = lint({
    files: sampleProject({ kind: 'synthesis', others, files: { 'run-notes.md': notes } }),
  });
  expect(runs.find(({ participantId }) => participantId === 'main-session').verdict).toBe(verdict);
});
