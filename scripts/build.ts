import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { bundle } from './bundle.js';
import { compileSchemas } from './compile-schemas.js';

rmSync('dist', { recursive: true, force: true });
compileSchemas();
const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
await bundle({ 'ccpelint.cjs': 'src/cli/main.ts' }, { VERSION: JSON.stringify(version) });
chmodSync('dist/ccpelint.cjs', 0o755);
