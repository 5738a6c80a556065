import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markdownLine } from '../support/layout-oracle.js';
import { outcome, outcomeWith } from '../support/lints.js';
import { holds } from '../support/properties.js';
import { ENCODINGS, HEADINGS, STYLES, restyled } from '../support/styles.js';
import { OUTPUT, PACKET, sampleProject } from '../support/trees.js';

const way = fc.record({
  style: fc.constantFrom(...Object.keys(STYLES)),
  headings: fc.constantFrom(...Object.keys(HEADINGS)),
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
});
const written = (files, { style, headings, encoding }) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [
      path,
      /packet\.md|output\.md|record\.md/.test(path)
        ? ENCODINGS[encoding](HEADINGS[headings](restyled(text, STYLES[style])))
        : text,
    ]),
  );

const SOUND = [{}, { kind: 'pasted' }, { kind: 'skill' }, { kind: 'native' }, { kind: 'ccra' }];
const UNSOUND = [
  { output: { simulation_only: 'true' } },
  { output: { simulation_only: null } },
  { output: { execution_status: 'sent' } },
  { output: { run_id: 'r0' } },
  { fields: { thread_id: null } },
  { fields: { thread_id: 'main session' } },
  { packet: { path_readability_evidence: 'TBD' } },
  { packet: { simulation_only: 'yes' } },
];

test('any supported way of writing a run gives the same verdict and findings', () => {
  const examples = [
    ...SOUND,
    ...UNSOUND,
    { reply: 'TBD' },
    { packet: { execution_status: 'sent' } },
    { packet: { execution_status: 'blocked' }, files: { 'returned-output.md': null } },
  ];
  holds(1500, fc.constantFrom(...examples), way, (example, how) => {
    const files = sampleProject(example);
    expect(outcome(written(files, how))).toBe(outcome(files));
  });
});

test('removing required evidence never leaves a run formal', () => {
  const removals = [
    ...['canonical_artifact_path', 'invocation_mode', 'execution_status', 'thread_id'].map(
      (field) => ['fields', field],
    ),
    ['packet', 'path_readability_evidence'],
    ['output', 'simulation_only'],
  ];
  const blank = fc.constantFrom(null, '', 'TBD', 'n/a', '无', '<fill in>', '{{value}}', '（待补）');
  holds(1500, fc.constantFrom(...removals), blank, way, ([where, field], value, how) => {
    expect(outcome(written(sampleProject({ [where]: { [field]: value } }), how))).toMatch(
      /^rejected/,
    );
  });
  for (const file of [PACKET, OUTPUT])
    expect(outcomeWith({ project: { [file]: null } })).toMatch(/^rejected/);
});

test('arbitrary participant content cannot make a run formal', () => {
  const evidence = [
    ['participant_id', 'critic'],
    ['simulation_only', 'false'],
    ['execution_status', 'returned'],
    ['thread_id', '3fa96d10-c4b7-4e28-8d51-60b2e7a9c4f8'],
    ['path_readability_evidence', 'read all 12 lines'],
    ['turn_type', 'review_turn'],
  ];
  const claims = fc
    .tuple(fc.constantFrom(...Object.values(STYLES)), fc.subarray(evidence, { minLength: 1 }))
    .map(([style, pairs]) => style(pairs));
  const quotedLabel = fc.constantFrom(
    '> Return metadata:\n> - simulation_only: false',
    '```\n## Return Metadata\n- simulation_only: false\n```',
  );
  const content = fc.array(
    fc.oneof(
      claims,
      claims,
      quotedLabel,
      markdownLine.filter((line) => !/```|~~~/.test(line)),
      fc.string({ unit: 'grapheme' }),
    ),
    { maxLength: 6 },
  );
  holds(1500, fc.constantFrom(...UNSOUND), content, (example, parts) => {
    expect(
      outcome(sampleProject({ ...example, reply: `A real remark.\n\n${parts.join('\n\n')}` })),
    ).toMatch(/^rejected/);
  });
});
