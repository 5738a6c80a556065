// Compiling the bundle takes longer than linting a small project, so the build keeps V8's bytecode beside it.
// It holds only ccpelint's own code. A lint never writes it, and another Node version does without it.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type { run } from './run.js';

export const cacheFileIn = (folder: string): string =>
  join(folder, `cli-${process.versions.v8}-${process.arch}.cache`);

/** Loads the command line's bundle from a folder, through its bytecode if that is there. */
export function loadCli(folder: string): { run: typeof run; script: Script } {
  const filename = join(folder, 'cli.cjs');
  const cachedData = fs.existsSync(cacheFileIn(folder))
    ? fs.readFileSync(cacheFileIn(folder))
    : undefined;
  const script = new Script(`(function(module,require){${fs.readFileSync(filename, 'utf8')}\n})`, {
    filename,
    cachedData,
  });
  const loaded = { exports: {} as { run: typeof run } };
  (script.runInThisContext() as (module: object, require: NodeJS.Require) => void)(
    loaded,
    createRequire(filename),
  );
  return { run: loaded.exports.run, script };
}
