import { expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { SIMULATED, STALE } from '../support/examples.js';
import { ruleIds, withConfig } from '../support/lints.js';
import { OUTPUT, PACKET, edited } from '../support/trees.js';

test.each([
  [{ rules: { 'simulation-flag': 'warn' } }, ['warning']],
  [{ rules: { 'simulation-flag': 'off' } }, []],
  [
    {
      rules: { 'simulation-flag': 'off' },
      overrides: [{ files: 'ccpe\\invocations\\critic', rules: { 'simulation-flag': 'error' } }],
    },
    ['error'],
  ],
])('%j changes what is shown and not the verdict', (config, severities) => {
  const { runs, findings } = withConfig(JSON.stringify(config), SIMULATED).json();
  expect([runs[0].verdict, findings.map(({ severity }) => severity)]).toEqual([
    'rejected',
    severities,
  ]);
});

test('a comment silences a warning in its own file, and never an error', () => {
  const comment = '<!-- ccpelint-disable stale-status, simulation-flag -- kept as it was -->\n';
  const fired = (path, text = comment, config) =>
    ruleIds(
      lint({
        files: edited(path, (old) => `${old}\n${text}`, { ...SIMULATED, ...STALE }),
        config,
      }),
    );
  expect(fired(PACKET)).toEqual(['simulation-flag']);
  expect(fired(PACKET, `\`\`\`\n${comment}\`\`\`\n`)).toEqual(['simulation-flag', 'stale-status']);
  expect(fired(OUTPUT, comment, { rules: { 'simulation-flag': 'warn' } })).toEqual([
    'simulation-flag',
    'stale-status',
  ]);
});
