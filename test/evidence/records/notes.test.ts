import { describe, expect, test } from 'vitest';
import { outcomeWith, verdictWith } from '../../support/lints.js';
import { sampleId } from '../../support/trees.js';

const ID = sampleId('critic-r1');
const withNotes = (text, example = {}) =>
  verdictWith({ ...example, files: { 'run-notes.md': `${text}\n`, ...example.files } });

describe('notes', () => {
  test.each([
    ['Please note:\n- simulation_only: true', 'rejected'],
    ['请注意：\n- 评审意见由主会话代写。', 'rejected'],
    ['- details\n    - is simulated: true', 'rejected'],
    ['- Round 2\n    - output was simulated: yes', 'rejected'],
    ['- details\n    - cache: not used\n    - simulated: true', 'rejected'],
    ['- r0\n    - note: not used\n    - simulated: true', 'formal'],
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

test('a diary in the notes gives the id of the thread that the operator opened', () => {
  const withDiary = (text) =>
    outcomeWith({ fields: { thread_id: null }, files: { 'run-notes.md': text } });
  expect(
    withDiary(`| 时间 | 谁 | 事 |\n|---|---|---|\n| 16:31 | 主会话 | 新建线程 ${ID} |\n`),
  ).toBe('formal');
  expect(withDiary(`- orchestrator: opened a new thread ${ID}\n`)).toBe('formal');
  expect(withDiary(`- 主会话：线程 ${ID}\n`)).toBe('rejected carrier-missing');
});
