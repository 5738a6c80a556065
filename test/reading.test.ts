import { describe, expect, test } from 'vitest';
import { lint } from '../src/index.js';
import {
  ARTIFACT,
  OUTPUT,
  PACKET,
  REGISTRY,
  RUN,
  edited,
  outcome,
  sampleId,
  sampleProject,
} from './support/trees.js';

const METADATA = '- participant_id: critic\n- execution_status: returned\n- simulation_only: false';
const REPLY = 'The ending repeats the opening.';
const LABELS = 'simulation-only, excluded-from-synthesis, not-a-formal-report';
const withOutput = (text, example = {}) =>
  outcome(sampleProject({ ...example, project: { [OUTPUT]: text } }));
const withNotes = (notes, example = {}) =>
  outcome(sampleProject({ ...example, files: { 'run-metadata.json': JSON.stringify(notes) } }));

describe('values', () => {
  test.each([
    'No',
    'FALSE',
    '否',
    '✅ false',
    '**false** (real thread)',
    'false，真实子线程',
    'false # see notes',
    'false.',
    '“false”',
    '[false](#note)',
    'false — a real thread',
    'false <!-- or true -->',
  ])('%s is false', (value) =>
    expect(outcome(sampleProject({ output: { simulation_only: value } }))).toBe('formal'),
  );
  test.each([
    'false or true',
    'false / true',
    'false, true',
    'false | true',
    'no idea',
    'false?',
    '~~false~~ true',
    '是否',
    '否则',
    'false → true',
    'false 或 true',
    '0',
    'falsely',
  ])('%s is not', (value) =>
    expect(outcome(sampleProject({ output: { simulation_only: value } }))).toBe(
      'rejected simulation-flag',
    ),
  );
  test.each([
    ['sent → returned', 'formal'],
    ['prepared -> sent (10:02) -> returned', 'formal'],
    ['Returned at 14:11', 'formal'],
    ['returned (sent → returned)', 'formal'],
    ['returned → failed', 'rejected execution-status'],
    ['returned nothing', 'rejected execution-status'],
    ['returned / failed', 'rejected execution-status'],
    ['not returned', 'rejected execution-status'],
  ])('the status %s', (value, expected) =>
    expect(outcome(sampleProject({ output: { execution_status: value } }))).toBe(expected),
  );

  test.each([
    '—',
    'N/A，全文已粘贴',
    'none.',
    'unknown (not asked)',
    'TODO: ask',
    'not available yet',
    '待定',
    '[evidence]',
    '{evidence}',
    '[]',
    'No, the read failed',
    '未验证',
    'could not read the file',
    `\`${ARTIFACT}\``,
    `path: ${ARTIFACT}`,
  ])('%s is no evidence', (value) =>
    expect(outcome(sampleProject({ packet: { path_readability_evidence: value } }))).toBe(
      'rejected path-readability-evidence',
    ),
  );
  test.each([
    'No errors; it printed 12 lines',
    'TODO.md and the spec were both printed',
    `${ARTIFACT} (12 lines, title quoted)`,
    '无报错，已读全文',
    '{"lines": 12}',
    '\n  - first read denied\n  - second read worked',
  ])('%s is evidence', (value) =>
    expect(outcome(sampleProject({ packet: { path_readability_evidence: value } }))).toBe('formal'),
  );

  test.each([
    ['/root/critic', 'formal'],
    ['t1', 'rejected carrier-missing'],
    ['see https://example.invalid/c/6f0c2b9e71ad', 'formal'],
    ['同上', 'rejected carrier-missing'],
    ['separate from the main session', 'rejected carrier-missing'],
    ['this thread', 'rejected carrier-not-distinct'],
    ['019eeccf-5848-71da-92fb-cf24a14ee58d（主会话）', 'rejected carrier-not-distinct'],
  ])('the carrier %s', (value, expected) =>
    expect(outcome(sampleProject({ fields: { thread_id: value } }))).toBe(expected),
  );

  test('a finding covers the value, in UTF-16 columns', () => {
    const [finding] = lint({
      files: edited(OUTPUT, (text) =>
        text.replace('- simulation_only: false', '- 😀模拟（simulation_only）：true'),
      ),
    }).findings;
    expect([finding.column, finding.endColumn]).toEqual([25, 29]);
  });
});

describe('where fields count in an output', () => {
  test.each([
    ['a reply that opens with a rule', `---\n${REPLY}\n\n---\n\n${METADATA}\n`],
    ['metadata over a rule', `${METADATA.replaceAll('- ', '')}\n---\n${REPLY}\n`],
    ['a reply over a rule', `${REPLY}\n---\n${METADATA}\n`],
    [
      'front matter that only gives a title',
      `---\ntitle: Review\n---\n\n${REPLY}\n\n${METADATA}\n`,
    ],
    [
      'a reply whole inside a fence',
      `\`\`\`markdown\n# Review\n\n${REPLY}\n\n${METADATA}\n\`\`\`\n`,
    ],
    [
      'a Markdown fence under the label',
      `${REPLY}\n\nReturn metadata:\n\n\`\`\`md\n${METADATA}\n\`\`\`\n`,
    ],
    [
      'a sentence under the heading',
      `## Return Metadata\n\nAs asked:\n\n${METADATA}\n\n${REPLY}\n`,
    ],
    [
      'subheadings under the heading',
      `## Return Metadata\n### Who\n- participant_id: critic\n### State\n- execution_status: returned\n- simulation_only: false\n## Review\n${REPLY}\n`,
    ],
    ['a Chinese label', `${REPLY}\n\n**回传元数据：**\n${METADATA}\n`],
    [
      'a heading with an entity',
      `## Return&nbsp;Metadata\n\n${METADATA}\n\n## Findings\n\n${REPLY}\n\n- participant_id: auditor\n`,
    ],
    ['a reply that is one labelled line', `${METADATA.replaceAll('- ', '')}\n\nVerdict: pass\n`],
    [
      "another participant's block inside the reply",
      `## Return Metadata\n\n${METADATA}\n\n## Participant Output\n\n${REPLY}\n\nReturn metadata:\n- participant_id: auditor\n- simulation_only: true\n`,
    ],
    [
      'a table of other runs',
      `${METADATA}\n\n${REPLY}\n\n| participant_id | simulation_only |\n|---|---|\n| auditor | true |\n| splitter | true |\n`,
    ],
    [
      'a sentence about simulations',
      `Simulation-only runs are mishandled by this design.\n\n${METADATA}\n`,
    ],
    [
      'conflict markers in the reply',
      `${METADATA}\n\nIt still has:\n\n<<<<<<< HEAD\none\n=======\ntwo\n>>>>>>> main\n`,
    ],
  ])('%s is formal', (_name, text) => expect(withOutput(text)).toBe('formal'));

  test.each([
    [
      'only metadata and wrapper sections',
      `# Review\n\n${METADATA}\n\n## Confidence And Limits\n\nHigh.\n`,
      'rejected empty-output',
    ],
    [
      'a form to fill in',
      `${METADATA}\n\n## Findings\n\n- Strengths:\n- Weaknesses: TBD\n\n---\n`,
      'rejected empty-output',
    ],
    [
      'a later turn that admits simulation',
      `${METADATA}\n\n${REPLY}\n\n- turn_type: comparison_turn\n- simulation_only: true\n`,
      'rejected knowledge-base simulation-flag',
    ],
    [
      'a wrapped reply from another thread',
      `## Return Metadata\n\n${METADATA}\n\n## Participant Output\n\n- participant_id: critic\n- thread_id: 91d7b3e5-0a4c-4b82-bf63-2c58e1a07d94\n\n${REPLY}\n`,
      'rejected field-conflict',
    ],
    [
      'a label in the title',
      `# Review [SIMULATION-ONLY]\n\n${METADATA}\n\n${REPLY}\n`,
      'rejected simulation-flag',
    ],
    [
      'labels and no fields',
      `# Review\n\n**${LABELS.replaceAll(', ', '** · **')}**\n\n${REPLY}\n`,
      'simulation simulation-only',
    ],
    [
      'two labels of three',
      `simulation-only, not-a-formal-report\n\n${METADATA.replace('false', 'true')}\n\n${REPLY}\n`,
      'rejected simulation-flag',
    ],
  ])('%s', (_name, text, expected) => expect(withOutput(text)).toBe(expected));

  test('an output that reports a failure in a few lines is a stop, and a long one is not', () => {
    const sent = { packet: { execution_status: 'sent' } };
    expect(withOutput('Status: failed\n\nThe file would not open.\n', sent)).toBe(
      'blocked run-blocked',
    );
    expect(
      withOutput(`blocked_missing_canonical_artifact\n\n${`${REPLY}\n\n`.repeat(20)}`, sent),
    ).toMatch(/^rejected/);
  });

  test('the prompt saved as the output is no reply', () => {
    const files = sampleProject({ kind: 'pasted' });
    expect(outcome({ ...files, [OUTPUT]: files[`${RUN}/prompt-to-send.md`] })).toContain(
      'rejected empty-output',
    );
  });
});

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
  ])('not in %s', (_name, packet) => expect(outcome(sampleProject({ packet }))).toBe('formal'));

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

  test('JSON with single backslashes names the cause', () =>
    expect(
      lint({
        files: sampleProject({ files: { 'run-metadata.json': '{"cwd": "C:\\Users\\lin"}' } }),
      }).findings[0].message,
    ).toContain('backslash'));
});

describe('the registry as people type it', () => {
  test.each([
    ['tabs', (text) => text.replace(/^(?: {2})+/gm, (indent) => '\t'.repeat(indent.length / 2))],
    ['full-width colons', (text) => text.replace(/display_name: /g, 'display_name：')],
    [
      'a quoted path that ends in a backslash',
      (text) => text.replace('project_root: .', 'project_root: "C:\\Users\\lin\\new\\"'),
    ],
    ['a variable', (text) => text.replace('project_root: .', 'project_root: %USERPROFILE%\\work')],
    ['yes and no', (text) => text.replaceAll(': true', ': Yes').replaceAll(': false', ': 否')],
    [
      'a merge key',
      (text) =>
        text
          .replace('  critic:\n', '  critic: &base\n')
          .replace(/ {2}auditor:\n/, '$&    <<: *base\n'),
    ],
    [
      'a document marker and comments',
      (text) => `# 登记表\n---\n${text.replaceAll('current', 'current # latest')}`,
    ],
  ])('%s', (_name, edit) => expect(outcome(edited(REGISTRY, edit))).toBe('formal'));

  test('a participant listed twice loses its binding, and no other does', () => {
    const twice = (id) =>
      outcome(
        edited(REGISTRY, (text) => `${text}  ${id}:\n    canonical_artifact_path: other.md\n`),
      );
    expect([twice('critic'), twice('auditor')]).toEqual([
      'rejected registry-invalid',
      'formal registry-invalid',
    ]);
  });
});

test("a prompt may point to its own packet, and not to another participant's", () => {
  const pointingTo = (packet) =>
    outcome(sampleProject({ files: { 'prompt-to-send.md': `Follow ${packet}.\n` } }));
  expect([PACKET, PACKET.replace('critic', 'auditor')].map(pointingTo)).toEqual([
    'formal',
    'rejected prompt-omits-artifact',
  ]);
});

test('a skill record whose checks were not run is not evidence', () =>
  expect(outcome(sampleProject({ kind: 'skill', fields: { validation_checks: 'Not run.' } }))).toBe(
    'rejected skill-record-incomplete',
  ));

test('an output with no metadata gets one finding', () =>
  expect(
    lint({ files: sampleProject({ project: { [OUTPUT]: `${REPLY}\n` } }) }).findings,
  ).toHaveLength(1));
