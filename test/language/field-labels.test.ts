// Adding a label to the lexicon takes one line, which must then work in every layout.
import { describe, expect, test } from 'vitest';
import { readJsonRecord, readMarkdownRecord } from '../../src/evidence/records/records.js';
import { Glossary } from '../../src/evidence/text/glossary.js';
import { FIELD_LABELS } from '../../src/language/lexicon/field-labels.js';
import { FIELDS } from '../../src/model/fields.js';
import { FILE_STYLES, STYLES } from '../support/styles.js';

const VALUE_BY_KIND = {
  id: 'sample-7',
  boolean: 'true',
  version: '2.1.0',
  carrier: '5d3e8f02-71ab-4c96-b0e4-8a27c1f9d653',
  path: 'drafts/outline.md',
  paths: 'drafts/outline.md',
  text: 'docs-worker',
  section: 'Find the weakest claim',
};

/** The value of these fields is not kept as it is written. */
const SPECIAL_CASES = {
  real_run: { written: 'true', field: 'simulation_only', value: 'false' },
  result_author: { written: 'orchestrator', field: 'result_author', value: 'operator' },
  recorded_time: { written: '2026-07-01', field: 'recorded_time', value: '20260701' },
};

/** Returns a value to write under a field's label, and the field and value to expect from it. */
function caseFor(field) {
  const { kind, words } = FIELDS[field];
  const value = words?.[0] ?? VALUE_BY_KIND[kind];
  return SPECIAL_CASES[field] ?? { written: value, field, value };
}

/** Returns the number of the first line that holds a value, which a layout may have escaped. */
function numberOfLineWith(value, text) {
  const lines = text.replaceAll('\\_', '_').split('\n');
  return lines.findIndex((line) => line.includes(value)) + 1;
}

const inMarkdown = (text) => readMarkdownRecord('notes', 'run-notes.md', text, new Glossary());
const inJson = (text) => readJsonRecord('notes', 'run-metadata.json', text, new Glossary());

const LAYOUTS = [
  ...Object.entries(STYLES).map(([name, style]) => ({
    name,
    write: (pairs) => `# Notes\n\n${style(pairs)}\n`,
    read: inMarkdown,
  })),
  { name: 'headings', write: FILE_STYLES.headings, read: inMarkdown },
  { name: 'front matter', write: FILE_STYLES.frontMatter, read: inMarkdown },
  { name: 'JSON file', write: FILE_STYLES.json, read: inJson },
];

// The label stands between two other fields, so it must neither take their lines nor lose its own.
const BEFORE = ['gate_id', 'g1'];
const AFTER = ['resolver_tier', 'global'];

/** Returns each different value that a record asserts for the run's field, with its line. */
function valuesOf(field, record) {
  const asserted = (record.statements.get(field) ?? []).filter(
    ({ state, subject, polarity }) =>
      state === 'set' && subject === 'run' && polarity === 'asserted',
  );
  return [...new Set(asserted.map(({ value, place }) => `${value} on line ${place.line}`))];
}

describe.each(FIELD_LABELS)('%s', (field, { definition }) => {
  const { written, field: statedField, value } = caseFor(field);

  test.each(definition.is)('"%s" is read in every layout', (label) => {
    for (const { name: layout, write, read } of LAYOUTS) {
      const text = write([BEFORE, [label, written], AFTER]);
      const found = valuesOf(statedField, read(text));
      const expected = [`${value} on line ${numberOfLineWith(written, text)}`];
      expect.soft(found, `${layout}:\n${text}\n`).toEqual(expected);
    }
  });
});

test.each([
  ['run', '状态', 'execution_status', 'returned'],
  ['artifact', '版本', 'canonical_artifact_version', '2.1.0'],
  ['artifact', '路径', 'canonical_artifact_path', 'agents/critic.md'],
  ['thread', '编号', 'thread_id', VALUE_BY_KIND.carrier],
  ['participant', '类型', 'participant_type', FIELDS.participant_type.words[0]],
  ['参与者', 'type', 'participant_type', FIELDS.participant_type.words[0]],
  ['规范', '路径', 'canonical_artifact_path', 'agents/critic.md'],
  ['规范', 'path', 'canonical_artifact_path', 'agents/critic.md'],
])('"%s" is completed by "%s"', (above, label, field, value) =>
  expect(valuesOf(field, inJson(JSON.stringify({ [above]: { [label]: value } })))).toEqual([
    `${value} on line 1`,
  ]),
);
