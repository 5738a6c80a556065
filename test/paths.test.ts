import { win32 } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { below, dirname, normalize, relative, resolve } from '../src/common/paths.js';
import { lint } from '../src/index.js';
import { Overlay, nothing } from '../src/workspace/overlay.js';
import {
  ARTIFACT,
  REGISTRY,
  RUN,
  edited,
  outcome,
  ruleIds,
  sampleProject,
  verdicts,
} from './support/trees.js';

describe('under Windows rules', () => {
  const segments = fc.array(
    fc.constantFrom('a', 'B', '张辽', 'x (2)', '.codex', '_drafts', '..', '.'),
    {
      maxLength: 6,
    },
  );
  const joined = fc
    .tuple(segments, fc.constantFrom('\\', '/', '\\\\'))
    .map(([parts, separator]) => parts.join(separator));
  const absolute = fc
    .tuple(fc.constantFrom('C:\\', 'C:/', 'D:\\'), joined)
    .map((parts) => parts.join(''));
  const slashed = (path) => path.replaceAll('\\', '/') || '.';

  test('the path functions agree with path.win32', () => {
    fc.assert(
      fc.property(absolute, absolute, joined, (one, other, rest) => {
        expect(normalize(one)).toBe(slashed(win32.resolve(one)));
        expect(resolve(normalize(one), rest)).toBe(slashed(win32.resolve(one, rest)));
        expect(dirname(normalize(one))).toBe(slashed(win32.dirname(win32.resolve(one))));
        expect(relative(normalize(one), normalize(other))).toBe(
          slashed(win32.relative(one, other)),
        );
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  test('drives compare in any case, and as Git Bash and WSL spell them', () => {
    for (const path of ['C:/users/LIN/a.md', '/c/Users/lin/a.md', '/mnt/c/Users/lin/a.md'])
      expect(below('C:/Users/lin', path)).toBe('a.md');
    expect([
      below('/home/lin', '/home/LIN/a.md'),
      below('C:/Users/lin', 'C:/Users/linda/a.md'),
    ]).toEqual([undefined, undefined]);
  });

  test.each(['C:\\Users\\林\\项目 (2)', '\\\\server\\share\\project'])('a project at %s', (cwd) => {
    const files = sampleProject({
      packet: { input_files: `${cwd}\\drafts\\outline.md\n\n${cwd}\\drafts\\gone.md` },
    });
    const report = lint({ cwd, files, paths: ['ccpe\\invocations'] });
    expect([verdicts(report), report.findings.map(({ message }) => message)]).toEqual([
      { [RUN]: 'formal' },
      [expect.stringContaining('gone.md')],
    ]);
  });
});

describe('two paths to one artifact', () => {
  test.each([
    'agents/lite/critic.prompt.md',
    './ccpe-system/agents/lite/critic.prompt.md',
    '../../../../ccpe-system/agents/lite/critic.prompt.md',
    '~/code/ccpe-system/agents/lite/critic.prompt.md',
    '%USERPROFILE%\\ccpe-v2\\Agents\\Lite\\critic.prompt.md',
    '${CCPE_ROOT}/agents/lite/critic.prompt.md',
    '"C:\\Program Files (x86)\\john.doe\\ccpe-system\\agents\\lite\\critic.prompt.md"（已读）',
    '[the prompt](file:///C:/My%20Files/ccpe-system/agents/lite/critic.prompt.md)',
    `${ARTIFACT} (12 lines)`,
    'same as the packet',
    'critic.prompt.md',
  ])('%s is the registered one', (path) =>
    expect(outcome(sampleProject({ output: { canonical_artifact_path: path } }))).toBe('formal'),
  );

  test.each([
    'prompts/agents/lite/critic.prompt.md',
    'C:\\ccpe-system\\old\\agents\\lite\\critic.prompt.md',
    'agents/lite/Critic.prompt.md',
    'old-critic.prompt.md',
  ])('%s is not', (path) =>
    expect(outcome(sampleProject({ fields: { canonical_artifact_path: path } }))).toBe(
      'rejected registry-mismatch',
    ),
  );
});

describe('lists of inputs', () => {
  const missingIn = (input_files) =>
    lint({
      files: sampleProject({
        packet: { input_files },
        project: { 'drafts/a, b (old).md': 'x', 'my docs/c.md': 'x' },
      }),
    }).findings.map(({ message }) => /"(.*)"/.exec(message)[1]);

  test.each([
    ['`x/1.md`、`x/2.md`；x/3.md<br>x/4.md', ['x/1.md', 'x/2.md', 'x/3.md', 'x/4.md']],
    ['- drafts/a, b (old).md\n- my docs/c.md — see also x/remark.md', []],
    ['- Outline: drafts/outline.md\n- Notes (required): x/1.md', ['x/1.md']],
    ['- drafts/\n  - outline.md\n  - gone.md', ['gone.md']],
    [
      '| File | Why |\n|---|---|\n| drafts/outline.md | the draft |\n| x/1.md | and/or |',
      ['x/1.md'],
    ],
    ['- drafts/*.md\n- x/*.md', ['x/*.md']],
    ['The outline, pasted below; see https://example.invalid/a.md, e.g. section 2.', []],
    ['- D:\\elsewhere\\a.md\n- \\\\server\\share\\a.md\n- /home/someone/a.md', []],
  ])('%j', (text, missing) => expect(missingIn(text)).toEqual(missing));
});

test('a record never makes ccpelint look at a network path', () => {
  const network = '\\\\server\\share\\ccpe-system';
  const files = edited(REGISTRY, (text) => text.replaceAll('ccpe-system', network), {
    packet: { input_files: `${network}\\a.md` },
  });
  const source = new Overlay(
    nothing,
    Object.entries(files).map(([path, text]) => [`C:/project/${path}`, text]),
  );
  const asked = [];
  const kind = source.kind.bind(source);
  source.kind = (path) => (asked.push(path), kind(path));
  expect(ruleIds(lint({ cwd: 'C:/project', files: {}, source }))).toContain(
    'ccpe-root-unreachable',
  );
  expect(asked.filter((path) => path.includes('server'))).toEqual([]);
});

test('project_root and pathMap bring absolute paths into this checkout', () => {
  const inputs =
    '- c:\\WORK\\sample\\drafts\\gone.md\n- E:\\shared\\outline.md\n- E:\\shared\\lost.md';
  const files = sampleProject({
    registry: ['project_root: .', 'project_root: C:\\work\\sample'],
    packet: { input_files: inputs },
  });
  const { findings } = lint({ files, config: { pathMap: { 'E:\\shared': 'drafts' } } });
  expect(findings.map(({ message }) => /\w+\.md/.exec(message)[0])).toEqual(['gone.md', 'lost.md']);
});
