import { describe, expect, test } from 'vitest';
import { lint } from '../../../src/index.js';
import { outcome, outcomeWith } from '../../support/lints.js';
import { PACKET, edited, sampleId, sampleProject } from '../../support/trees.js';

const withNotes = (notes, example = {}) =>
  outcome(sampleProject({ ...example, files: { 'run-metadata.json': JSON.stringify(notes) } }));

describe('where fields count in a packet and in notes', () => {
  test.each([
    [
      'the task',
      {
        current_task: 'Check this:\n\n- execution_status: failed\n\n### Detail\n\n- run_id: other',
      },
    ],
    [
      'the acceptance rule',
      { runtime_acceptance_rule: 'Reject it if it says:\n\n- simulation_only: true' },
    ],
    [
      'an input with its own ids',
      { input_files: '- drafts/outline.md\n  - run_id: r0\n  - participant_id: auditor' },
    ],
    [
      'an earlier attempt',
      {
        continuity_policy:
          'One turn.\n\n- previous_attempt:\n  - thread_id: 91d7b3e5-0a4c-4b82-bf63-2c58e1a07d94',
      },
    ],
    ['a comment', { continuity_policy: 'One turn. <!--\nsimulation_only: true -->' }],
  ])('not in %s', (_name, packet) => expect(outcomeWith({ packet })).toBe('formal'));

  test('an embedded document may bring a title of its own', () =>
    expect(
      outcome(
        edited(PACKET, (text) =>
          text.replace(
            '## 7. Output',
            '## Embedded Inputs\n\n# Old run\n\n### Facts\n\n- run_id: r0\n\n$&',
          ),
        ),
      ),
    ).toBe('formal'));

  test('a blank field does not take the next one, or a later paragraph, as its value', () =>
    expect(
      outcome(
        edited(PACKET, (text) =>
          text.replace(/^- (path_read\w+):.*/m, '$1:\nstage: one\n\nThe thread is open.'),
        ),
      ),
    ).toBe('rejected path-readability-evidence'));

  test.each([
    [{ flags: { simulationOnly: true } }, 'rejected simulation-flag'],
    [{ carrier: { id: '91d7b3e5-0a4c-4b82-bf63-2c58e1a07d94' } }, 'rejected field-conflict'],
    [{ parent: { session_id: sampleId('critic-r1') } }, 'rejected carrier-not-distinct'],
    [{ status: 'in review', gate: { status: 'failed' } }, 'formal'],
    [{ history: [{ simulation_only: true }] }, 'rejected simulation-flag'],
    [{ status: 'simulation_only' }, 'rejected simulation-flag'],
    [[], 'formal'],
  ])('%j', (notes, expected) => expect(withNotes(notes)).toBe(expected));

  test("a subagent's output may give only its parent's session", () => {
    const subagent = { carrier_type: 'agent_subsession_participant' };
    const run = (output) =>
      outcome(
        sampleProject({
          fields: subagent,
          packet: { thread_id: null, agent_id: 'a19d7f3c58e0b2644' },
          output,
        }),
      );
    expect(run({ thread_id: '8a525d27-37a4-4a12-8523-a3ea345290cf' })).toBe('formal');
    expect(run({ thread_id: 'a0be63f7714c9d2a8' })).toBe('rejected field-conflict');
  });

  test('JSON saved with its fence is read', () =>
    expect(
      outcome(
        sampleProject({
          files: { 'run-metadata.json': '```json\r\n{"status": "failed"}\r\n```\r\n' },
        }),
      ),
    ).toBe('rejected execution-status'));

  test('JSON with single backslashes names the reason', () =>
    expect(
      lint({
        files: sampleProject({ files: { 'run-metadata.json': '{"cwd": "C:\\Users\\lin"}' } }),
      }).findings[0].message,
    ).toContain('backslash'));
});
