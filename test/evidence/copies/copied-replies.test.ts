import { describe, expect, test } from 'vitest';
import { verdictsWith } from '../../support/lints.js';

const SAME = 'The same long reply, word for word. '.repeat(6);
const uuid = (time) => `019f${time}-5591-7148-a762-175e660f63b0`;

describe('copies', () => {
  test.each([
    [
      'UUIDv7 ids outrank dates',
      { name: '2026-01-01', fields: { thread_id: uuid('0002') } },
      { name: '2026-02-01', fields: { thread_id: uuid('0001') } },
      ['rejected', 'formal'],
    ],
    [
      'times of one day',
      { name: '20260101-0900' },
      { name: '20260101-1400' },
      ['formal', 'rejected'],
    ],
    ['no order', { name: 'a' }, { name: 'b' }, ['rejected', 'rejected']],
    [
      'one day, no times',
      { name: '2026-01-01-a' },
      { name: '2026-01-01-b' },
      ['rejected', 'rejected'],
    ],
  ])('%s', (_name, one, other, expected) =>
    expect(
      verdictsWith({ ...one, reply: SAME }, { ...other, reply: SAME.replaceAll('. ', '.\n\n') }),
    ).toEqual(expected),
  );

  test('replies that differ only in the middle are not copies', () =>
    expect(
      verdictsWith({ reply: `${SAME}one${SAME}` }, { name: 'r2', reply: `${SAME}two${SAME}` }),
    ).toEqual(['formal', 'formal']));
});

describe('a copy', () => {
  const REVIEW =
    '第二节说原因，写的却只是现象，读者得自己把两件事连起来。' +
    '夜班车的例子应当提到前面，结尾那一段重复了开头，可以整段删去。' +
    '第三节的数字没有出处，请补上年份和统计口径。' +
    '另外，司机那句话很有分量，不妨用作标题，让全文从一个具体的人讲起，再慢慢展开到整座县城。';
  const judged = (earlier, later, reply) =>
    verdictsWith({ name: earlier, reply: REVIEW }, { name: later, reply });

  test('is known whatever its formatting, and the later one falls', () => {
    const reformatted = REVIEW.replace('重复', '照搬').replaceAll('。', '。\n- ');
    expect(judged('2026-07-01', '2026-07-08', reformatted)).toEqual(['formal', 'rejected']);
    expect(judged('0701-a', '0708-a', reformatted)).toEqual(['formal', 'rejected']);
  });

  test('takes both down where nothing gives their order', () => {
    expect(judged('r1', 'r2', REVIEW)).toEqual(['rejected', 'rejected']);
    expect(judged('0105-a', '1230-a', REVIEW)).toEqual(['rejected', 'rejected']);
  });
});
