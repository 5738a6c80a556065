// V8 compiles a function when it first runs, so the usual commands run before bytecode is saved.
import { resolve } from 'node:path';
import { CodeCache } from '../src/cli/code-cache.js';

const cache = new CodeCache(resolve('dist'));
const { run } = cache.loadCommandLine();
for (const command of [[], ['--format', 'json'], ['gate'], ['status'], ['doctor']]) {
  await run([...command, 'example']);
}
cache.save();
// The example has a rejected run on purpose, and that must not fail the build.
process.exitCode = 0;
