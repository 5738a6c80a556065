import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generatedFiles } from '../../scripts/generated-files.js';

test('the schemas and rule pages are up to date (npm run generate)', () => {
  const generated = generatedFiles();
  for (const [path, text] of Object.entries(generated))
    expect(readFileSync(path, 'utf8'), path).toBe(text);
  expect(readdirSync('docs/rules').filter((name) => !generated[`docs/rules/${name}`])).toEqual([]);
});
