import { describe, expect, test } from 'vitest';
import { digestOfText } from '../../../src/workspace/hash.js';
import { outcomeWith, verdictOf, verdictWith } from '../../support/lints.js';
import { OUTPUT, edited } from '../../support/trees.js';

const REVIEW =
  'The outline promises a cause in part one but only lists symptoms. ' +
  'The survey in part two has no source, and the reader cannot weigh it.\n\n' +
  'The ending repeats the opening. ' +
  'I would move the night-shift example to the front and cut the aside on pricing.';
const CLOSE =
  'The title promises more than the text gives.\n\nPart three could go.\n\n' +
  'Nothing else stands out.';

describe('a reply', () => {
  test.each([
    'See chat.',
    'Review complete. See the thread for details.',
    '详见对话记录。',
    'API Error: 529 Overloaded',
    "I'll start by reading the outline.",
    '服务器繁忙，请稍后再试。',
    "I'm sorry, but I can't help with that request.",
    'Automatic reply: I am out of the office until Monday.',
    '（等回复后再贴）',
    "I've completed the review and sent my findings to the parent agent.",
    'The review has been saved to /tmp/review.md.',
    "I've read the role file and I'm ready. Send me the outline.",
    "[Paste the critic's reply here]",
    '等待子代理返回。',
    '{"timed_out":true,"status":{}}',
    "Agent type 'critic' not found. Available agents: general-purpose",
    '抱歉，这个问题我暂时无法回答。',
    '????????????????，??????????????。',
    '绗簩鑺傜殑璁虹偣娌℃湁璇佹嵁锛岀粨灏鹃噸澶嶄簡寮€澶淬€',
  ])('%s is none', (reply) => expect(outcomeWith({ reply })).toBe('rejected empty-output'));

  test.each([
    'PASS.',
    'No findings.',
    '通过，无修改意见。',
    'Error handling is thin in section 2.',
    "I can't approve this draft.",
    'Please provide a source for the 40% figure.',
    "Part two omitted the survey's source.",
    'Error: section 2 says 40%, the table says 14%.',
    '方案无法满足第二条需求，建议退回。',
    '接口没有处理超时。',
  ])('%s is one', (reply) => expect(outcomeWith({ reply })).toBe('formal'));
});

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
    expect(verdictWith({ reply: `${text}\n\n${REVIEW}` })).toBe(verdict),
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
  expect(verdictWith({ reply: `${REVIEW}\n\n${text}\n\n${CLOSE}` })).toBe('formal'),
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
  ['was put in its place', REVIEW.replace('lists', 'list'), REVIEW, 'formal'],
  ['is as it was sent', REVIEW, REVIEW, 'rejected'],
  ['is as it was sent, and the input has grown', REVIEW, `${REVIEW}\n\nThe end.`, 'rejected'],
])('a reply that repeats an input and %s', (_what, sent, now, verdict) =>
  expect(
    verdictWith({
      reply: REVIEW,
      packet: { input_files: `- \`drafts/outline.md\` (sha256: ${digestOfText(sent)})` },
      project: { 'drafts/outline.md': now },
    }),
  ).toBe(verdict),
);
