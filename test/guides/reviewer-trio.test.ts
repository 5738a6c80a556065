import { expect, test } from 'vitest';
import { Guide } from '../support/guides.js';

const REVIEWS = {
  'zhang-liao': [
    '不通过。第二点只有结论，没有给出任何数据来支撑它。',
    '通过。第二点已经补上了客流数据。',
  ],
  'giant-cognition': [
    '不通过。全文没有交代这件事为什么现在必须做。',
    '通过。开头说清了眼下的紧迫性。',
  ],
  'cognitive-imaging': [
    '不通过。读者看不出夜班的人究竟过着怎样的生活。',
    '通过。护士的例子让人看得见了。',
  ],
};
const OUTLINE =
  '# 夜班公交\n\n1. 夜班公交应当一直开到凌晨三点以后。\n2. 下夜班的护士和厨师都需要它。\n';

test('the reviewer trio passes a Chinese outline in its second round', () => {
  const names = ['zhang-liao', 'giant-cognition', 'cognitive-imaging-practitioner'];
  const guide = new Guide(
    'reviewer-trio',
    names.map((name) => `agents/lite/${name}.prompt.md`),
  );
  const answerRound = (round, more = {}) => {
    for (const [id, texts] of Object.entries(REVIEWS)) {
      const files = ['提纲.md', ...(more[id] ?? [])];
      guide.answer(`ccpe/invocations/${id}/r${round}`, texts[round - 1], { files });
    }
  };

  guide.runNext();
  guide.write({ '提纲.md': OUTLINE, '.ccpelintrc.json': guide.take('json') });
  guide.runNext();
  expect(guide.read('ccpe/invocations/zhang-liao/r1/prompt-to-send.md')).toContain('Chinese');
  answerRound(1);
  guide.runNext();

  guide.write({ '提纲.md': `${OUTLINE}3. 去年夜间客流比前年多出了整整三成。\n` });
  guide.runNext();
  guide.runNext();
  expect(guide.cli('gate', '--stage', 'review').status).toBe(1);
  answerRound(2, { 'zhang-liao': ['ccpe/invocations/zhang-liao/r1/returned-output.md'] });
  guide.runNext();
  guide.expectDone();
  expect(guide.cli('status').stdout).toContain('outline / review: done');
});
