import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ruleIds } from '../../support/lints.js';
import { OLD_REJECTED_RUN, stage, staged, start } from '../../support/repositories.js';
import {
  OUTPUT,
  PACKET,
  RUN,
  read,
  repository,
  sampleFolder,
  sampleProject,
  under,
} from '../../support/trees.js';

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
    [
      'renamed with its id',
      (root) => ({
        [RUN]: null,
        [PACKET.replace('r1', 'first')]: read(root, PACKET).replace(
          /(?<=run_id: |critic\/)r1/g,
          'first',
        ),
        [OUTPUT.replace('r1', 'first')]: read(root, OUTPUT).replace('run_id: r1', 'run_id: first'),
      }),
      [],
    ],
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

  const editing = (path, from, to) => (root) => {
    expect(read(root, path)).toMatch(from);
    return { [path]: read(root, path).replace(from, to) };
  };
  const SKILL = `${sampleFolder({ kind: 'skill' })}/skill-execution-record.md`;
  const CCRA = sampleFolder({ kind: 'ccra' });
  const REPORT = `${CCRA}/04_LOCAL_CCRA_REVIEW_REPORT.md`;
  const PLAN = `${CCRA}/next-review-requirements.md`;
  const WITH_PLAN = { kind: 'ccra', files: { 'next-review-requirements.md': 'Bring the logs.\n' } };

  test.each([
    [
      'a check in a skill record',
      editing(SKILL, /(?<=Validation Checks\n\n)/, '- All links work.\n'),
      { kind: 'skill' },
      true,
    ],
    [
      "a skill record's metadata",
      editing(SKILL, /- run_id: r1/, '- **run_id**: r1\n- stage: cut'),
      { kind: 'skill' },
      false,
    ],
    ['the final action', editing(REPORT, /fix_now\n$/, 'document_only\n'), WITH_PLAN, true],
    [
      'a second final action',
      editing(REPORT, /$/, '\nFinal action: document_only\n'),
      WITH_PLAN,
      true,
    ],
    ["a report's line ends", editing(REPORT, /\n/g, '\r\n'), WITH_PLAN, false],
    ['a plan', editing(PLAN, /the logs/, 'nothing'), WITH_PLAN, true],
    ['a deleted report', () => ({ [REPORT]: null }), WITH_PLAN, true],
    ['an added plan', () => ({ [PLAN]: 'Bring the logs.\n' }), { kind: 'ccra' }, false],
  ])('an edit of %s', (_name, change, example, fires) =>
    expect(after(change, example).includes('evidence-rewritten')).toBe(fires),
  );

  test('a rewrite in a project that moved is seen from its new folder', () => {
    const root = repository(under('old', sampleProject()));
    stage(root, { old: null, ...under('new', sampleProject({ reply: 'All is well.' })) });
    expect(ruleIds(staged(join(root, 'new')))).toEqual(['evidence-rewritten']);
  });

  test('a registry that was broken leaves no reply free to rewrite', () => {
    const root = repository(sampleProject({ registry: ['participants:', 'participants: ['] }));
    stage(root, sampleProject({ reply: 'All is well.' }));
    expect(ruleIds(staged(root))).toEqual(['evidence-rewritten']);
  });

  test.each([
    ['the file that a reply points at', {}, ['evidence-rewritten']],
    ['an input that a reply names', { input_files: `${RUN}/review.md` }, []],
  ])('an edit of %s', (_name, packet, rules) => {
    const example = {
      reply: 'My review is in review.md.',
      packet,
      files: { 'review.md': 'Reject it.\n' },
    };
    expect(after(editing(`${RUN}/review.md`, /Reject/, 'Approve'), example)).toEqual(rules);
  });
});
