import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';

/**
 * These two packages, which proper-lockfile loads, would patch `fs` and `process` and take over
 * Ctrl-C in any program that imports ccpelint. Each lock is released before its call returns, so
 * neither is needed.
 */
const WITHOUT_GLOBAL_EFFECTS = {
  'graceful-fs': 'node:fs',
  'signal-exit': resolve('scripts/no-exit-hook.cjs'),
};

/** Bundles the package into dist/, and returns the modules that went into it. */
export async function bundle(): Promise<string[]> {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const { output } = await build({
    input: {
      ccpelint: 'src/cli/main.ts',
      cli: 'src/cli/run.ts',
      index: 'src/index.ts',
      worker: 'src/session/worker.ts',
    },
    platform: 'node',
    resolve: {
      mainFields: ['module', 'main'],
      alias: WITHOUT_GLOBAL_EFFECTS,
    },
    transform: { target: 'node20', define: { PACKAGE_VERSION: JSON.stringify(version) } },
    output: {
      dir: 'dist',
      // CommonJS starts faster than ES modules, and both `import` and `require` can load it.
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      dynamicImportInCjs: false,
      comments: false,
      // One Chinese character would make V8 keep the whole source at two bytes a character.
      charset: 'ascii',
    },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}
