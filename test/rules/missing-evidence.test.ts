import { describe, expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { sampleProject } from '../support/trees.js';

describe('three things always get a finding', () => {
  const findings = (files) =>
    lint({ files }).findings.map(
      ({ severity, ruleId, message }) => `${severity} ${ruleId} ${message}`,
    );

  test('a packet alone', () =>
    expect(
      findings(
        sampleProject({
          packet: { execution_status: 'sent' },
          files: { 'returned-output.md': null },
        }),
      ),
    ).toEqual([expect.stringMatching(/^error packet-only/)]));

  test('no path_readability_evidence: a warning where the reply makes up for it', () => {
    const packet = { path_readability_evidence: null };
    expect(findings(sampleProject({ packet }))).toEqual([
      expect.stringMatching(/^error path-readability-evidence/),
    ]);
    expect(
      findings(
        sampleProject({ packet, reply: 'I read critic.prompt.md in full.\n\nThe ending is weak.' }),
      ),
    ).toEqual([expect.stringMatching(/^warning .*path_readability_evidence/)]);
  });

  test('simulation_only not set to false: a warning where other words make up for it', () => {
    const output = { simulation_only: null };
    expect(findings(sampleProject({ output }))).toEqual([
      expect.stringMatching(/^error simulation-flag/),
    ]);
    expect(
      findings(sampleProject({ output, files: { 'run-notes.md': '本次不是模拟。\n' } })),
    ).toEqual([expect.stringMatching(/^warning .*simulation_only/)]);
    expect(findings(sampleProject({ packet: output }))).toEqual([
      expect.stringMatching(/^warning .*simulation_only/),
    ]);
  });
});
