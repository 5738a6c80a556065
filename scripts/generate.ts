import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { generatedFiles } from './generated-files.js';

rmSync('docs/rules', { recursive: true, force: true });
mkdirSync('docs/rules');
for (const [path, text] of Object.entries(generatedFiles())) writeFileSync(path, text);
