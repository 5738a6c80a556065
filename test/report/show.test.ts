import { describe, expect, test } from 'vitest';
import { checklist, show } from '../../src/index.js';
import { METADATA } from '../support/examples.js';
import { lineOf } from '../support/lints.js';
import { OUTPUT, RUN, cli, sampleId, sampleProject, writeTree } from '../support/trees.js';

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
      'The critic was given its role by path.\n\n' +
      '- 经办: 编辑部\n- previous_attempt:\n  - status: failed\n';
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
    const output = `${METADATA}\n\n${reply}`;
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
