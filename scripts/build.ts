import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { bundlePage } from './bundle-page.js';
import { bundle } from './bundle.js';
import { compileSchemas } from './compile-schemas.js';

rmSync('dist', { recursive: true, force: true });
compileSchemas();
await bundlePage();
const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
await bundle(
  { 'ccpelint.cjs': 'src/cli/main.ts', 'index.cjs': 'src/index.ts' },
  { PACKAGE_VERSION: JSON.stringify(version) },
);
chmodSync('dist/ccpelint.cjs', 0o755);
