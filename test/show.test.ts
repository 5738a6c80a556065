// How ccpelint accounts for a verdict: the facts behind it, the nearest line, and a project's own labels.
import { describe, expect, test } from 'vitest';
import { checklist, lint, show } from '../src/index.js';
import {
  OUTPUT,
  PACKET,
  RUN,
  cli,
  edited,
  outcome,
  sampleId,
  sampleProject,
  writeTree,
} from './support/trees.js';

const lineOf = (files, { file, line }) => files[file].split('\n')[line - 1];

describe('show', () => {
  test('gives each fact of an accepted run with the line that it stands on', () => {
    const files = sampleProject();
    const { verdict, facts } = show(RUN, { files });
    const values = Object.fromEntries(facts.map(({ field, value }) => [field, value]));
    expect(verdict).toBe('formal');
    expect(values).toMatchObject({
      participant_id: 'critic',
      invocation_mode: 'prompt_path_reference',
      thread_id: sampleId('critic-r1'),
      execution_status: 'returned',
      simulation_only: 'false',
    });
    for (const fact of facts) expect(lineOf(files, fact), fact.field).toContain(fact.value);
    expect(facts.find(({ field }) => field === 'simulation_only').file).toBe(OUTPUT);
  });

  test('says which facts come from a sentence, and what was not understood', () => {
    const notes =
      'The critic was given its role by path.\n\n- 经办: 编辑部\n- previous_attempt:\n  - status: failed\n';
    const { facts, notUnderstood } = show(RUN, {
      files: sampleProject({ fields: { invocation_mode: null }, files: { 'run-notes.md': notes } }),
    });
    expect(facts).toContainEqual(
      expect.objectContaining({ field: 'invocation_mode', basis: 'mention', line: 1 }),
    );
    expect(notUnderstood).toMatchObject([
      { reason: 'unknown-label', text: '经办: 编辑部', line: 3 },
      { reason: 'another', field: 'execution_status', line: 5 },
    ]);
  });

  test("lists none of the reply's own labels as not understood", () => {
    const reply = 'Scope: ties must be fixed.\nEvidence: a larger sample.\n';
    const output = `- participant_id: critic\n- execution_status: returned\n- simulation_only: false\n\n${reply}`;
    expect(
      show(RUN, { files: sampleProject({ files: { 'returned-output.md': output } }) })
        .notUnderstood,
    ).toEqual([]);
  });

  test('prints the same as text and as JSON, with no escape codes from a record', () => {
    const files = sampleProject({
      packet: { path_readability_evidence: 'it quoted the title \u001b[31m' },
    });
    const root = writeTree(files);
    expect(cli(root, ['show', RUN, '--format', 'json']).json()).toEqual(show(RUN, { cwd: root }));
    const { status, stdout } = cli(root, ['show', RUN]);
    expect([status, stdout.includes('\u001b')]).toEqual([0, false]);
    expect(stdout).toMatch(/^ {2}simulation_only +false {2}\(returned-output\.md:\d+\)$/m);
  });

  test('the checklist has the same values', () => {
    const files = sampleProject();
    const listed = checklist(RUN, { files }).items.flatMap(({ facts }) => facts);
    const shown = show(RUN, { files }).facts.filter(({ field }) =>
      ['participant_id', 'carrier_type', 'invocation_mode'].includes(field),
    );
    expect(shown).toHaveLength(3);
    for (const fact of shown) expect(listed).toContainEqual(fact);
  });
});

describe('a missing fact points at the line that came nearest', () => {
  test.each([
    [
      { fields: { thread_id: 'subagent-1' } },
      '- thread_id: subagent-1',
      'could not be read as an id',
    ],
    [
      { output: { simulation_only: '<fill in>' } },
      '- simulation_only: <fill in>',
      'only the placeholder',
    ],
    [
      {
        fields: { invocation_mode: null },
        files: { 'run-notes.md': 'Sent at ten.\n\nThe mode was the usual one.\n' },
      },
      'The mode was the usual one.',
      'could not be read as a mode',
    ],
    [
      {
        output: { simulation_only: null },
        files: { 'run-notes.md': '<!-- simulation_only: false -->\nSent.\n' },
      },
      '<!-- simulation_only: false -->',
      'a comment gives no fact',
    ],
  ])('%j', (example, line, words) => {
    const files = sampleProject(example);
    const finding = lint({ files }).findings.find(({ severity }) => severity === 'error');
    expect([lineOf(files, finding), finding.message]).toEqual([
      line,
      expect.stringContaining(words),
    ]);
  });
});

describe('the fields setting', () => {
  const files = (value) =>
    sampleProject({
      output: { simulation_only: null },
      files: { 'run-notes.md': `Probelauf: ${value}\n` },
    });
  const config = { fields: { simulation_only: ['Probelauf'] } };

  test("adds a project's own label, for the run and against it", () => {
    expect(outcome(files('no'))).toBe('rejected simulation-flag');
    expect(lint({ files: files('no'), config }).runs[0].verdict).toBe('formal');
    expect(lint({ files: files('yes'), config }).findings[0].message).toContain('is simulated');
  });

  test('names the nearest field where there is none of that name', () =>
    expect(() =>
      lint({ files: files('no'), config: { fields: { simulation_onyl: 'Probelauf' } } }),
    ).toThrow(/simulation_only/));
});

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

test('remark reads the markup of a label', () => {
  const marked = edited(PACKET, (text) =>
    text.replace('- carrier_type:', '- [**Carrier**&nbsp;type](#carriers):'),
  );
  const fact = show(RUN, { files: marked }).facts.find(({ field }) => field === 'carrier_type');
  expect(fact).toMatchObject({ file: PACKET, basis: 'label' });
});
