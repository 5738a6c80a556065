// Run in a plain Node process, as users run ccpelint: V8 accepts bytecode only under the flags that made it.
import { writeFileSync } from 'node:fs';
import { cacheFileIn, loadCli } from '../src/cli/code-cache.js';

const [dist, ...projects] = process.argv.slice(2) as [string, ...string[]];
const { run, script } = loadCli(dist);
for (const command of [[], ['--format', 'json'], ['gate'], ['status']])
  run([...command, ...projects]);
writeFileSync(cacheFileIn(dist), script.createCachedData());
