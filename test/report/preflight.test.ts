import { expect, test } from 'vitest';
import { ARTIFACT, RUN, cli, writeProject } from '../support/trees.js';

const PREPARED = {
  packet: { execution_status: 'prepared', thread_id: '', path_readability_evidence: '' },
  files: { 'returned-output.md': null },
};

test.each([
  [{}, 'ready'],
  [{ fields: { execution_status: 'blocked', output_contract: null } }, 'not_ready'],
  [{ fields: { participant_id: 'Outline Critic' } }, 'not_ready'],
  [{ fields: { invocation_mode: 'full_prompt_paste' } }, 'not_ready'],
  [{ project: { [ARTIFACT]: null } }, 'blocked_missing_canonical_artifact'],
  [
    { registry: ['root: ccpe-system', 'root: Q:\\x'], project: { [ARTIFACT]: null } },
    'blocked_missing_canonical_artifact',
  ],
])('preflight %j', (example, status) => {
  const result = cli(writeProject({ ...PREPARED, ...example }), ['preflight', RUN, '-f', 'json']);
  expect([result.json().status, result.status]).toEqual([status, status === 'ready' ? 0 : 1]);
});
