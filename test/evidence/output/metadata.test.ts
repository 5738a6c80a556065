import { describe, expect, test } from 'vitest';
import { lint } from '../../../src/index.js';
import { METADATA } from '../../support/examples.js';
import { outcome, outcomeWith } from '../../support/lints.js';
import { OUTPUT, RUN, sampleProject } from '../../support/trees.js';

const REPLY = 'The ending repeats the opening.';
const LABELS = 'simulation-only, excluded-from-synthesis, not-a-formal-report';
const withOutput = (text, example = {}) => outcomeWith({ ...example, project: { [OUTPUT]: text } });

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
      '## Return Metadata\n### Who\n- participant_id: critic\n### State\n' +
        `- execution_status: returned\n- simulation_only: false\n## Review\n${REPLY}\n`,
    ],
    ['a Chinese label', `${REPLY}\n\n**回传元数据：**\n${METADATA}\n`],
    [
      'a heading with an entity',
      `## Return&nbsp;Metadata\n\n${METADATA}\n\n## Findings\n\n${REPLY}\n\n` +
        '- participant_id: auditor\n',
    ],
    ['a reply that is one labelled line', `${METADATA.replaceAll('- ', '')}\n\nVerdict: pass\n`],
    [
      "another participant's block inside the reply",
      `## Return Metadata\n\n${METADATA}\n\n## Participant Output\n\n${REPLY}\n\n` +
        'Return metadata:\n- participant_id: auditor\n- simulation_only: true\n',
    ],
    [
      'a table of other runs',
      `${METADATA}\n\n${REPLY}\n\n| participant_id | simulation_only |\n|---|---|\n` +
        '| auditor | true |\n| splitter | true |\n',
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
      `## Return Metadata\n\n${METADATA}\n\n## Participant Output\n\n` +
        '- participant_id: critic\n' +
        `- thread_id: 91d7b3e5-0a4c-4b82-bf63-2c58e1a07d94\n\n${REPLY}\n`,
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

test('an output with no metadata gets one finding', () =>
  expect(
    lint({ files: sampleProject({ project: { [OUTPUT]: `${REPLY}\n` } }) }).findings,
  ).toHaveLength(1));
