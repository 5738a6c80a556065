import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';

const FOLDER = 'src/reporters/html';

/**
 * Writes the HTML report's script and style as strings for the reporter, and returns the modules
 * that went into them. The script runs in a browser, so it is bundled apart from the package.
 */
export async function bundlePage(): Promise<string[]> {
  const { output } = await build({
    input: `${FOLDER}/page/main.ts`,
    platform: 'browser',
    transform: { target: 'es2022' },
    write: false,
    output: { format: 'iife', minify: true, comments: false },
  });
  const [{ code, moduleIds }] = output;
  const style = readFileSync(`${FOLDER}/page/style.css`, 'utf8').replace(/\s+/g, ' ');
  writeFileSync(
    `${FOLDER}/page-assets.js`,
    `export const script = ${JSON.stringify(code)};\n` +
      `export const style = ${JSON.stringify(style)};\n`,
  );
  return moduleIds;
}
