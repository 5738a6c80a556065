import { expect, test } from 'vitest';
import { PACKET, cli, edited, writeTree } from '../../support/trees.js';

test("a project's own schema is reported at the field, and leaves the verdict", () => {
  const schema = JSON.stringify({
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    properties: { ticket_id: { pattern: '^T-\\d+$' }, budget: { type: 'integer', maximum: 5 } },
  });
  const own = { '.ccpelintrc.json': '{"schemas":{"packet":["own.json"]}}', 'own.json': schema };
  const files = edited(
    PACKET,
    (text) => text.replace('- stage', '- **Ticket ID**: `X-1`\n- budget: 3\n$&'),
    {
      project: own,
    },
  );
  const { runs, findings } = cli(writeTree(files), ['-f', 'json']).json();
  expect([runs[0].verdict, findings]).toMatchObject([
    'formal',
    [{ ruleId: 'project-schema', line: 7, message: expect.stringContaining('"X-1"') }],
  ]);
});
