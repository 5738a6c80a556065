import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { type BuildOptions, type Metafile, type Plugin, build } from 'esbuild';

/**
 * Modules that wrap a library which most lints never need. Each becomes a file of its own, loaded at the first
 * call of one of its functions, so they may export nothing but functions and types.
 */
const ON_DEMAND = [
  'src/cli/inlining.ts',
  'src/cli/watch.ts',
  'src/lsp/server.ts',
  'src/reporters/html/index.ts',
  'src/transcripts/index.ts',
  'src/workspace/git-process.ts',
  'src/workspace/globs.ts',
  'src/workspace/hash.ts',
  'src/workspace/own-schemas.ts',

  'src/workspace/write.ts',
].map((path) => resolve(path));

const chunkName = (file: string): string =>
  `${relative('src', file)
    .replace(/(?:[/\\]index)?\.ts$/, '')
    .replace(/[/\\]/g, '-')}.cjs`;

function loadOnDemand(entry: string): Plugin {
  return {
    name: 'load-on-demand',
    setup({ onLoad, onResolve }) {
      onResolve({ filter: /^\.\/[\w-]+\.cjs$/ }, () => ({ external: true }));
      // Only its byte-order-mark check is used; its tables of legacy encodings need not come along.
      onResolve({ filter: /^@exodus\/bytes\/encoding-browser/ }, () => ({
        path: resolve('node_modules/@exodus/bytes/fallback/encoding.api.js'),
      }));
      onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (path === entry || !ON_DEMAND.includes(path)) return undefined;
        const names = [
          ...readFileSync(path, 'utf8').matchAll(
            /^export (?:const|(?:async )?function\*?) (\w+)/gm,
          ),
        ].map(([, name]) => name);
        const forward = (name?: string): string =>
          `export const ${name} = (...args) => (loaded ??= require('./${chunkName(path)}')).${name}(...args);`;
        return { contents: ['let loaded;', ...names.map(forward)].join('\n') };
      });
    },
  };
}

/** Bundles the entry points and the on-demand modules into dist/, and returns what went into them. */
export async function bundle(
  entries: Record<string, string>,
  define: BuildOptions['define'],
): Promise<Metafile[]> {
  const all = [
    ...Object.entries(entries),
    ...ON_DEMAND.map((file) => [chunkName(file), file] as const),
  ];
  const results = await Promise.all(
    all.map(([output, entry]) =>
      build({
        entryPoints: [entry],
        outfile: `dist/${output}`,
        bundle: true,
        platform: 'node',
        target: 'node20',
        // CommonJS starts faster than ES modules, and can load a module on demand without becoming asynchronous.
        format: 'cjs',
        mainFields: ['module', 'main'],
        minifyWhitespace: true,
        lineLimit: 500,
        legalComments: 'none',
        metafile: true,
        define,
        plugins: [loadOnDemand(resolve(entry))],
        logLevel: 'warning',
      }),
    ),
  );
  return results.map(({ metafile }) => metafile);
}
