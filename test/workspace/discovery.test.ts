import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { Overlay, nothing } from '../../src/workspace/overlay.js';
import { verdicts } from '../support/lints.js';
import { holds } from '../support/properties.js';
import { REGISTRY, RUN, readTree, sampleProject, under } from '../support/trees.js';

describe('projects and runs', () => {
  test('one call covers several projects, each by itself', () => {
    const files = {
      ...sampleProject(),
      ...under('nested', sampleProject()),
      ...under('node_modules/x', sampleProject()),
    };
    expect(verdicts(lint({ files }))).toEqual({ [RUN]: 'formal', [`nested/${RUN}`]: 'formal' });
  });

  test('under audit/, only a registered participant has runs without records', () => {
    const { [REGISTRY]: registry, ...rest } = sampleProject();
    const files = {
      ...rest,
      'audit/ccpe-agent-registry.yml': registry.replace('ccpe/invocations', 'audit'),
      'audit/critic/x/review.md': 'a',
      'audit/finance/2026/q1.md': 'b',
      'audit/critic/y/.keep': '',
    };
    expect(verdicts(lint({ files }))).toEqual({ 'audit/critic/x': 'rejected', [RUN]: 'formal' });
  });

  test('a config may name the registry, or do without one', () => {
    const { [REGISTRY]: registry, ...rest } = sampleProject();
    expect(
      lint({
        files: {
          ...rest,
          'meta/agents.yaml': registry,
          '.ccpelintrc.json': '{"registry":"meta/agents.yaml"}',
        },
        paths: [RUN],
      }).findings,
    ).toEqual([]);
    const waived = lint({ files: { ...rest, '.ccpelintrc.json': '{"registry":false}' } });
    expect([waived.findings, waived.runs[0]]).toMatchObject([
      [],
      {
        verdict: 'formal',
        unchecked: expect.arrayContaining(['participant-unregistered', 'registry-missing']),
      },
    ]);
  });
});

test.each([RUN, 'ccpe/invocations/critic', 'ccpe/invocations'])(
  'a config in %s frees no run from the registry',
  (folder) => {
    const files = sampleProject({
      registry: ['critic:', 'other:'],
      project: { [`${folder}/.ccpelintrc.json`]: '{ "registry": false }' },
    });
    for (const paths of [['.'], [RUN]])
      expect(lint({ files, paths }).runs[0].reasons).toEqual(['participant-unregistered']);
  },
);

test('a project in a folder named ccpe is found from above', () => {
  const files = under('ccpe', sampleProject());
  expect(verdicts(lint({ files }))).toEqual({ [`ccpe/${RUN}`]: 'formal' });
});

test('the order in which files are found changes nothing', () => {
  const files = readTree('test/fixtures/projects');
  const expected = lint({ files });
  const entries = Object.entries(files).map(([path, bytes]) => [`/project/${path}`, bytes]);
  holds(15, fc.shuffledSubarray(entries, { minLength: entries.length }), (shuffled) => {
    expect(lint({ files: {}, source: new Overlay(nothing, shuffled) })).toEqual(expected);
  });
});
