import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CCPE_ROOT, TASK_FLAGS } from '../support/authoring.js';
import { cli, git, read, sampleId, utf16, writeTree } from '../support/trees.js';

test("a newcomer's walk, from an empty project to a commit", () => {
  const root = join(writeTree({ ...CCPE_ROOT, '项目/drafts/outline.md': '# 提纲\n' }), '项目');
  const run = (args, options) => {
    const result = cli(root, args, options);
    expect(result.status, result.stdout + result.stderr).toBe(0);
    return result.stdout.trim();
  };
  const prepare = (...args) => {
    const folder = run(['new', ...args]);
    run(['preflight', folder]);
    return folder;
  };
  /** Returns a reply that ends with the metadata that the prompt asks for, filled in. */
  const answer = (folder, text) =>
    `${text}\n\n${/Return metadata:[^]*/.exec(read(root, `${folder}/prompt-to-send.md`))[0]}`
      .replaceAll('<true or false>', 'true')
      .replace(/<how you.*>/, 'cat; "The critic"; 6 lines');

  git(root, 'init');
  run(['init', '--ccpe-root', '../ccpe-system']);
  run(['register', '../ccpe-system/**/*.{prompt,agent,skill}.md']);
  run(['doctor']);

  const thread = prepare('critic', ...TASK_FLAGS);
  run(['record', thread, '--carrier-id', sampleId('newcomer')], {
    input: answer(thread, 'The second point has no support.'),
  });
  const pasted = prepare('auditor', '--mode', 'full_prompt_paste', ...TASK_FLAGS);
  run([
    'record',
    pasted,
    '--file',
    join(writeTree({ 'reply.txt': utf16('两个数字都没有出处。\n') }), 'reply.txt'),
    '--attest',
    'web chat, copied by the owner',
  ]);
  const skill = prepare('splitter', ...TASK_FLAGS);
  expect(cli(root, ['gate', skill]).status).toBe(1);
  writeTree(
    {
      [`${skill}/skill-execution-record.md`]: read(
        root,
        `${skill}/skill-execution-record.md`,
      ).replace(/^<.*>$/gm, 'Done as the skill says.'),
    },
    root,
  );
  run(['record', skill]);
  const synthesis = prepare(
    'main-session',
    '--mode',
    'main_session_synthesis',
    ...TASK_FLAGS.slice(0, 6),
    ...[thread, pasted, skill].flatMap((folder) => ['--input', folder]),
  );
  run(['record', synthesis], { input: answer(synthesis, '- No support (critic).') });

  expect(run(['--max-warnings', '0'])).toContain('4 runs: 3 formal, 1 synthesis');
  run([
    'gate',
    'ccpe/invocations',
    '--accept',
    'synthesis',
    '--require',
    'critic,auditor,splitter',
  ]);
  git(root, 'add', '-A');
  expect(run(['--staged'])).toContain('4 runs');
  git(root, 'commit', '-m', 'First review');
});
