import { describe, expect, test } from 'vitest';
import { ruleIds } from '../../support/lints.js';
import { OLD_REJECTED_RUN, stage, staged, start } from '../../support/repositories.js';
import { OUTPUT, PACKET, RUN, read, sampleFolder } from '../../support/trees.js';

describe('evidence-rewritten', () => {
  const after = (change, example) => {
    const root = start(example);
    stage(root, change(root));
    return ruleIds(staged(root));
  };
  const inOutput = (edit) => (root) => ({ [OUTPUT]: edit(read(root, OUTPUT)) });
  const moved = (edit) => (root) => ({
    [RUN]: null,
    'archive/r1/agent-invocation-packet.md': read(root, PACKET),
    'archive/r1/returned-output.md': edit(read(root, OUTPUT)),
  });

  test.each([
    [
      'a word changed',
      inOutput((text) => text.replace('cut the', 'keep the')),
      ['evidence-rewritten'],
    ],
    [
      'a sentence put in front',
      inOutput((text) => text.replace('The second', 'Approved.\n\nThe second')),
      ['evidence-rewritten'],
    ],
    ['the output deleted', () => ({ [OUTPUT]: null }), ['evidence-rewritten', 'packet-only']],
    ['the whole run deleted', () => ({ [RUN]: null }), ['evidence-rewritten']],
    ['the whole project deleted', () => ({ ccpe: null }), ['evidence-rewritten']],
    [
      'moved and changed',
      moved((text) => text.replace('cut the', 'keep the')),
      ['evidence-rewritten', 'misplaced-run'],
    ],
    ['moved whole', moved((text) => text), ['misplaced-run']],
    ['a turn appended', inOutput((text) => `${text}\n## Turn 2\n\nBetter now.\n`), []],
    [
      'metadata mended',
      inOutput((text) => text.replace('- run_id: r1', '- **run_id**: r1\n- stage: first-read')),
      [],
    ],
    ['line ends changed', inOutput((text) => text.replaceAll('\n', '\r\n')), []],
    ['a rejected run deleted', () => ({ [sampleFolder(OLD_REJECTED_RUN)]: null }), []],
  ])('%s', (_name, change, rules) => expect(after(change)).toEqual(rules));

  test('a skill record deleted', () =>
    expect(after(() => ({ [sampleFolder({ kind: 'skill' })]: null }), { kind: 'skill' })).toEqual([
      'evidence-rewritten',
    ]));
});
