// Compiling the bundles takes a large part of a short command's time, so the build keeps V8's
// bytecode beside them. A lint never writes it, and another version of Node does without it.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as commandLine from './run.js';

type Require = (name: string) => unknown;
type ModuleBody = (exports: object, require: Require, file: string, folder: string) => void;

/** V8 checks only the length of the source, so the name ties the bytecode to the exact bytes. */
function cacheNameOf(source: Buffer): string {
  const hash = createHash('sha256')
    .update(source)
    .update(process.versions.v8 + process.arch);
  return `${hash.digest('hex')}.cache`;
}

/** This holds the bundles of one folder that have been loaded, each through its bytecode if any. */
export class CodeCache {
  private readonly loaded = new Map<
    string,
    { exports: object; script: Script; cacheFile: string }
  >();
  private readonly requireBuiltIn: Require;

  constructor(private readonly folder: string) {
    this.requireBuiltIn = createRequire(join(folder, 'cli.cjs'));
  }

  loadCommandLine(): typeof commandLine {
    return this.require('./cli.cjs') as typeof commandLine;
  }

  /** Tells whether V8 took stored bytecode for every bundle that has been loaded. */
  wasUsed(): boolean {
    return [...this.loaded.values()].every(({ script }) => script.cachedDataRejected === false);
  }

  /** Stores the bytecode of every function that has run so far. */
  save(): void {
    for (const { script, cacheFile } of this.loaded.values()) {
      fs.writeFileSync(cacheFile, script.createCachedData());
    }
  }

  private readonly require: Require = (name) => {
    if (!name.startsWith('./')) return this.requireBuiltIn(name);
    const known = this.loaded.get(name);
    if (known) return known.exports;

    const filename = join(this.folder, name);
    const source = fs.readFileSync(filename);
    const cacheFile = join(this.folder, cacheNameOf(source));
    const cachedData = fs.existsSync(cacheFile) ? fs.readFileSync(cacheFile) : undefined;
    const wrapped = `(function (exports, require, __filename, __dirname) {${source.toString()}\n})`;
    const script = new Script(wrapped, { filename, cachedData });
    const exports = {};
    this.loaded.set(name, { exports, script, cacheFile });
    (script.runInThisContext() as ModuleBody)(exports, this.require, filename, this.folder);
    return exports;
  };
}
