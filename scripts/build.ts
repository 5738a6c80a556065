import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { bundlePage } from './bundle-page.js';
import { bundle } from './bundle.js';
import { compileSchemas } from './compile-schemas.js';
import { indexRules } from './index-rules.js';
import { writeLicences } from './licences.js';

// These three steps each write one module into src/, beside the .d.ts file that describes it.
indexRules();
compileSchemas();
const pageModules = await bundlePage();

rmSync('dist', { recursive: true, force: true });
const packageModules = await bundle();
chmodSync('dist/ccpelint.cjs', 0o755);
writeLicences([...pageModules, ...packageModules]);

// V8 takes bytecode only under the flags that made it, so the warm-up gets none of the caller's.
execFileSync(process.execPath, ['--import', 'tsx', 'scripts/warm-up.ts'], {
  stdio: ['ignore', 'ignore', 'inherit'],
  env: { ...process.env, NODE_OPTIONS: '', CCPE_ROOT: '' },
});

if (!process.argv.includes('--no-types')) {
  const tsc = createRequire(import.meta.url).resolve('typescript/lib/tsc.js');
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.types.json'], { stdio: 'inherit' });
}
