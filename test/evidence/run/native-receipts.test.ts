import { describe, expect, test } from 'vitest';
import { outcomeWith } from '../../support/lints.js';
import { json } from '../../support/trees.js';

describe("a platform's receipt for a native agent", () => {
  const withReceipt = (receipt) =>
    outcomeWith({ kind: 'native', files: { 'run-metadata.json': json({ receipt }) } });

  test.each(['resolved', 'spawned'])('says which agent was %s', (key) => {
    expect(withReceipt({ [key]: { name: 'newsletter-drafter' } })).toBe(
      'rejected native-agent-identity',
    );
    expect(withReceipt({ [key]: { name: 'docs-worker' } })).toBe('formal');
  });

  test('says which version was loaded, and the version of something else says nothing', () => {
    const withVersion = (group, version) =>
      outcomeWith({
        kind: 'native',
        fields: { canonical_artifact_version: '2.1.0' },
        files: { 'run-metadata.json': json({ agent: { [group]: { version } } }) },
      });
    expect(withVersion('frontmatter', '1.3.0')).toBe('rejected field-conflict');
    expect(withVersion('frontmatter', '2.1.0')).toBe('formal');
    expect(withVersion('cli', '1.3.0')).toBe('formal');
  });
});
