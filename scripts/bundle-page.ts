import { writeFileSync } from 'node:fs';
import { type Metafile, build } from 'esbuild';

const FOLDER = 'src/reporters/html';

/** Bundles the HTML report's script and style into strings that the reporter puts in the page. */
export async function bundlePage(): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    entryPoints: [`${FOLDER}/page/main.ts`, `${FOLDER}/page/style.css`],
    outdir: 'page',
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: 'es2022',
  });
  const [script, style] = outputFiles.map(({ text }) => JSON.stringify(text));
  writeFileSync(
    `${FOLDER}/page-assets.js`,
    `export const script = ${script};\nexport const style = ${style};\n`,
  );
  return metafile;
}
