import { expect, test } from 'vitest';
import { Guide } from '../support/guides.js';
import { carriedOut } from '../support/workflows.js';

const STEP_0 = 'ccpe/invocations/whole-source-gestalt-reviewer/r1';
const RECORD = 'ccpe/invocations/conversation-segmentation/r1/skill-execution-record.md';
const SEGMENTS = {
  'segments/01.md': '甲：文档写得再多，新来的同事还是学不会怎么判断。\n',
  'segments/02.md': '乙：因为老员工把经验写出来，对他自己没有任何好处。\n',
};

test('the distillation goes on from a Step 0 that was corrected and approved', () => {
  const guide = new Guide('distillation', [
    'agents/agent-specs/whole-source-gestalt-reviewer.agent.md',
    'agents/agent-specs/topic-discovery-router.agent.md',
    'skills/workflow/conversation-segmentation.skill.md',
  ]);
  const gate = (stage, ...more) =>
    guide.cli('gate', '--stage', stage, '--signers', '../owner-key.pub', ...more);

  guide.runNext();
  guide.write({
    '讨论.md': Object.values(SEGMENTS).join(''),
    '.ccpelintrc.json': guide.take('json'),
  });
  guide.runNext();
  expect(guide.read(`${STEP_0}/agent-invocation-packet.md`)).toMatch(
    /persistent_required: true[^]*language: Chinese[^]*human_confirmation_artifact: true/,
  );
  guide.answer(STEP_0, '这场讨论的主线是文档工具不好用。', { files: ['讨论.md'] });
  guide.runNext();

  guide.runNext();
  expect(gate('step-0').stdout).toContain('The owner refused it.');
  guide.answer(STEP_0, '修正如下：真正的主线是没有人因为传授经验而得到回报。', {
    prompt: 'prompt-to-send.2-follow-up.md',
  });
  guide.runNext();

  guide.runNext();
  guide.write({ ...SEGMENTS, [RECORD]: carriedOut(guide.read(RECORD), Object.keys(SEGMENTS)) });
  guide.runNext();
  guide.answer(
    'ccpe/invocations/topic-discovery-router/r1',
    '两个主题：判断力难以写成文字；传授没有回报。',
    {
      files: Object.keys(SEGMENTS),
    },
  );
  guide.runNext();
  guide.expectDone();

  expect(gate('step-0', '--no-transcripts', '--require-corroboration').status).toBe(0);
  guide.answer(STEP_0, '我再想了一遍，前面的说法还要改。', {
    prompt: 'prompt-to-send.2-follow-up.md',
  });
  guide.run(`ccpelint record ${STEP_0} --append --from-transcript "<thread-id>"`);
  const { runs } = gate('topics', '--format', 'json').json();
  expect([gate('step-0').status, ...runs.map(({ freshness }) => freshness)]).toEqual([
    1,
    'stale',
    'stale',
  ]);
});
