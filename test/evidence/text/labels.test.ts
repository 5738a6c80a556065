import { describe, expect, test } from 'vitest';
import { lint, show } from '../../../src/index.js';
import { outcome } from '../../support/lints.js';
import { PACKET, RUN, edited, sampleProject } from '../../support/trees.js';

describe('the fields setting', () => {
  const files = (value) =>
    sampleProject({
      output: { simulation_only: null },
      files: { 'run-notes.md': `Probelauf: ${value}\n` },
    });
  const config = { fields: { simulation_only: ['Probelauf'] } };

  test("adds a project's own label, for the run and against it", () => {
    expect(outcome(files('no'))).toBe('rejected simulation-flag');
    expect(lint({ files: files('no'), config }).runs[0].verdict).toBe('formal');
    expect(lint({ files: files('yes'), config }).findings[0].message).toContain('is simulated');
  });

  test('names the nearest field where there is none of that name', () =>
    expect(() =>
      lint({ files: files('no'), config: { fields: { simulation_onyl: 'Probelauf' } } }),
    ).toThrow(/simulation_only/));
});

test('remark reads the markup of a label', () => {
  const marked = edited(PACKET, (text) =>
    text.replace('- carrier_type:', '- [**Carrier**&nbsp;type](#carriers):'),
  );
  const fact = show(RUN, { files: marked }).facts.find(({ field }) => field === 'carrier_type');
  expect(fact).toMatchObject({ file: PACKET, basis: 'label' });
});
