import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { OLD_REJECTED_RUN, outcomeOfHook, simulated, start } from '../support/repositories.js';
import { REGISTRY, cli, git, read, sampleFolder, sampleRun, writeTree } from '../support/trees.js';

describe('hook', () => {
  const hook = (cwd, input = {}) =>
    cli('.', ['hook'], { input: JSON.stringify({ cwd, hook_event_name: 'Stop', ...input }) });
  const packetOnly = sampleRun({ name: 'r2', files: { 'returned-output.md': null } });

  test('blocks on a new error with the two honest ways on, from any subfolder', () => {
    const root = writeTree(packetOnly, start());
    const result = hook(join(root, 'drafts'));
    expect([result.status, result.stderr, result.json()]).toEqual([
      0,
      '',
      {
        decision: 'block',
        reason: expect.stringMatching(/packet-only[^]*1\. Invoke[^]*2\. Mark the run blocked/),
      },
    ]);
    cli(root, ['record', 'ccpe/invocations/critic/r2', '--blocked']);
    expect(hook(root)).toMatchObject({ status: 0, stdout: '', stderr: '' });
  });

  test('lets the agent stop the second time, and tells the user', () => {
    const result = hook(writeTree(packetOnly, start()), { stop_hook_active: true });
    expect([result.status, result.json()]).toEqual([
      0,
      { systemMessage: expect.stringContaining('packet-only') },
    ]);
  });

  test('old findings do not block, even in a run that the agent touched', () => {
    const root = start({ registry: ['schema:', 'scheme:'] });
    writeTree(
      {
        [`${sampleFolder(OLD_REJECTED_RUN)}/run-notes.md`]: 'Looked at.',
        [REGISTRY]: `${read(root, REGISTRY)}# note\n`,
      },
      root,
    );
    expect(outcomeOfHook(hook(root))).toBe('passes');
  });

  test('a config or baseline that is not committed hides nothing from it', () => {
    const ignoring = writeTree(
      { ...packetOnly, '.ccpelintrc.json': '{ "ignore": ["ccpe/**"] }' },
      start(),
    );
    const baselined = writeTree(packetOnly, start());
    cli(baselined, ['baseline']);
    const statuses = [ignoring, baselined].map((root) => [
      cli(root).status,
      outcomeOfHook(hook(root)),
    ]);
    expect(statuses).toEqual([
      [0, 'blocks'],
      [0, 'blocks'],
    ]);
  });

  test('its own failure does not block where no run has changed', () => {
    const brokenBefore = writeTree(
      { 'drafts/more.md': 'x' },
      start({ project: { '.ccpelintrc.json': '{' } }),
    );
    expect(
      [
        hook(brokenBefore),
        hook(writeTree({})),
        cli('.', ['hook'], { input: 'not json' }),
        cli('.', ['hook', '--bogus']),
      ].map(({ status }) => status),
    ).toEqual([1, 1, 1, 1]);
  });

  test('stays under the length that an agent is shown', () => {
    const root = writeTree(
      Object.assign({}, ...Array.from({ length: 200 }, (_, index) => simulated(`n${index}`))),
      start(),
    );
    expect(hook(root).json().reason.length).toBeLessThan(10_000);
  });

  test.each([
    ['a config that it broke', {}, { '.ccpelintrc.json': '{' }],
    ['a baseline that it broke', {}, { '.ccpelint-baseline.json': '[]' }],
    ['a folder in place of the config', {}, { ...packetOnly, '.ccpelintrc.json/x': '' }],
    ['a run under a config that was broken', { '.ccpelintrc.json': '{' }, packetOnly],
  ])('blocks when it cannot check: %s', (_name, project, change) => {
    const root = writeTree(change, start({ project }));
    expect(hook(root).json()).toEqual({
      decision: 'block',
      reason: expect.stringContaining('cannot check'),
    });
    expect(hook(root, { stop_hook_active: true }).json().systemMessage).toContain('cannot check');
  });

  test('a ref that is not there does not weaken it', () => {
    const sinceNowhere = (root) =>
      outcomeOfHook(cli(root, ['hook', '--since', 'nowhere'], { input: '{}' }));
    expect([writeTree(packetOnly, start()), start()].map(sinceNowhere)).toEqual([
      'blocks',
      'fails with 1',
    ]);
  });

  test('checks the project from within a repository that is nested in it', () => {
    const root = writeTree(packetOnly, start());
    git(join(root, 'drafts'), 'init');
    expect(outcomeOfHook(hook(join(root, 'drafts')))).toBe('blocks');
  });
});
