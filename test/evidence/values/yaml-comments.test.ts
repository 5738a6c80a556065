import { expect, test } from 'vitest';
import { readMarkdownRecord } from '../../../src/evidence/records/records.js';
import { Glossary } from '../../../src/evidence/text/glossary.js';
import { lint } from '../../../src/index.js';
import { sampleProject } from '../../support/trees.js';

function statementIn(yaml, field) {
  const text = `\`\`\`yaml\n${yaml}\n\`\`\`\n`;
  return readMarkdownRecord('notes', 'run-notes.md', text, new Glossary())
    .statements.get(field)
    .at(-1);
}

test.each([
  ['review it # seen', 'review it'],
  ['review it  #seen', 'review it'],
  ['review PR #12', 'review PR #12'],
  ['see section # 3', 'see section # 3'],
  ['review PR #12  # seen', 'review PR #12'],
  ['post in #general', 'post in #general'],
  ['"keep # this"  # seen', 'keep # this'],
  ['\n  - review it  # seen', 'review it'],
  ['|\n  keep # this', 'keep # this'],
])('the task %j is read as "%s"', (written, value) =>
  expect(statementIn(`task: ${written}`, 'current_task').value).toBe(value),
);

test('a comment after a text still counts against the run', () => {
  expect(
    statementIn('subagent type: docs-worker  # this run was simulated', 'simulation_only').value,
  ).toBe('true');
  const field = 'path_readability_evidence';
  expect(statementIn(`${field}: asked for it  # could not read the file`, field).state).toBe(
    'invalid',
  );
});

test.each([
  ['native_agent_id', 'critic  # fell back to general-purpose', 'general-purpose'],
  ['source', 'codex  # pasted from ChatGPT', expect.stringContaining('ChatGPT')],
])('a comment can still correct %s', (field, written, value) =>
  expect(statementIn(`${field}: ${written}`, field)).toMatchObject({ value, basis: 'label' }),
);

const fenced = (yaml) => `# Notes\n\n\`\`\`yaml\n${yaml}\n\`\`\`\n`;

test.each([
  [fenced('stage: first-read\n# this run was simulated'), 'rejected'],
  [fenced('timing: { tries: 1 }  # this run was simulated'), 'rejected'],
  ['---\nstage: first-read\n# 评审意见由主会话代写\n---\n', 'rejected'],
  [fenced('stage: first-read\n# this run was not simulated'), 'formal'],
  [fenced('# set to true if the run was simulated\nstage: first-read'), 'formal'],
  [fenced('stage: first-read\n# simulation_only: true'), 'formal'],
  [fenced('task: |\n  # This run was simulated\n  Review that claim.'), 'formal'],
  ['# Notes\n\n## Embedded Inputs\n\n```yaml\n# this run was simulated\n```\n', 'formal'],
])('with the notes %j a run is %s', (notes, verdict) => {
  const files = sampleProject({ files: { 'run-notes.md': notes } });
  expect(lint({ files }).runs[0].verdict).toBe(verdict);
});
