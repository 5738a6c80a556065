// A global install from git runs this without the dev dependencies, and so does pre-commit.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

if (!existsSync('node_modules/tsx'))
  run('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --prefix .');
run('node node_modules/tsx/dist/cli.mjs scripts/build.ts');
