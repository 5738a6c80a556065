import { describe, expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { Overlay, nothing } from '../../src/workspace/overlay.js';
import { outcome, ruleIds, verdicts } from '../support/lints.js';
import { ARTIFACT, PACKET, REGISTRY, RUN, edited, sampleProject } from '../support/trees.js';

describe('under Windows rules', () => {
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

test('without a CCPE root, a long network path names the same artifact as a short one', () => {
  const files = edited(REGISTRY, (text) => text.replace(/^ccpe_system_root:.*\n/m, ''));
  const outcomeAt = (share) =>
    outcome({
      ...files,
      [PACKET]: files[PACKET].replace(
        /(?<=canonical_artifact_path: ).*/,
        `${share}\\${ARTIFACT.replaceAll('/', '\\')}`,
      ),
    });
  expect(outcomeAt('\\\\?\\UNC\\server\\share')).toBe(outcomeAt('\\\\server\\share'));
});
