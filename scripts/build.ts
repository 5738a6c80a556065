import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { bundlePage } from './bundle-page.js';
import { bundle } from './bundle.js';
import { compileSchemas } from './compile-schemas.js';
import { indexRules } from './index-rules.js';
import { writeLicences } from './licences.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
const node = (...args: string[]): unknown =>
  execFileSync(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, NODE_OPTIONS: '', CCPE_ROOT: '' },
  });

rmSync('dist', { recursive: true, force: true });
indexRules();
compileSchemas();
const page = await bundlePage();
const entries = {
  'ccpelint.cjs': 'src/cli/main.ts',
  'cli.cjs': 'src/cli/run.ts',
  'worker.cjs': 'src/session/worker.ts',
  'index.cjs': 'src/index.ts',
  'warm-up.cjs': 'scripts/warm-up.ts',
};
writeLicences([page, ...(await bundle(entries, { PACKAGE_VERSION: JSON.stringify(version) }))]);
chmodSync('dist/ccpelint.cjs', 0o755);

node('dist/warm-up.cjs', resolve('dist'), 'example', 'test/fixtures/projects');
rmSync('dist/warm-up.cjs');
if (!process.argv.includes('--no-types'))
  node(
    createRequire(import.meta.url).resolve('typescript/lib/tsc.js'),
    '-p',
    'tsconfig.types.json',
  );
