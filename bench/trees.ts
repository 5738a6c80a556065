import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { scratch } from './measure.js';

const FIXTURES = 'test/fixtures/projects';
/** This matches a Codex or Claude Code id, and captures all but its last four digits. */
const CARRIER_ID = /\b((?:019[ef][\da-f-]{28})|a[\da-f]{12})[\da-f]{4}\b/g;

export function write(root: string, files: Record<string, string>): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

export function syntheticTree(runs: number): string {
  const root = join(scratch, `synthetic-${runs}`);
  if (!existsSync(root))
    execFileSync(process.execPath, ['bench/make-tree.mjs', root, String(runs)]);
  return root;
}

export const runsOf = (root: string): string[] =>
  readdirSync(join(root, 'ccpe/invocations')).flatMap((participant) =>
    readdirSync(join(root, 'ccpe/invocations', participant)).map(
      (run) => `ccpe/invocations/${participant}/${run}`,
    ),
  );

/** Repeats each run of a project, and returns how many runs it then has. */
function repeatRuns(source: string, target: string, copies: number): number {
  const labels = JSON.parse(readFileSync(join(source, 'labels.json'), 'utf8')) as object;
  const folders = Object.keys(labels);
  const names = folders.map((folder) => basename(folder)).join('|');
  const runName = new RegExp(`(?<![\\w-])(?:${names})(?![\\w-])`, 'g');
  const renamed = (text: string, copy: number): string =>
    text
      .replace(runName, `$&-c${copy}`)
      .replace(CARRIER_ID, `$1${copy.toString(16).padStart(4, '0')}`);

  for (const folder of folders) {
    rmSync(join(target, folder), { recursive: true });
    for (let copy = 0; copy < copies; copy++) {
      for (const file of readdirSync(join(source, folder))) {
        const text = renamed(readFileSync(join(source, folder, file), 'utf8'), copy);
        const ownLine = file === 'returned-output.md' ? `\n# Round ${copy}\n` : '';
        write(target, { [`${renamed(folder, copy)}/${file}`]: text + ownLine });
      }
    }
  }
  return folders.length * copies;
}

/**
 * Writes the fixture projects with their runs repeated. Each copy has other folder names and ids,
 * and its reply has a line of its own.
 */
export function untidyTree(copies: number): { root: string; runs: number } {
  const root = join(scratch, `untidy-${copies}`);
  let runs = 0;
  for (const project of readdirSync(FIXTURES)) {
    cpSync(join(FIXTURES, project), join(root, project), { recursive: true });
    runs += repeatRuns(join(FIXTURES, project), join(root, project), copies);
  }
  return { root, runs };
}

export const git = (cwd: string, ...args: string[]): unknown =>
  execFileSync(
    'git',
    ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid', '-c', 'gc.auto=0', ...args],
    {
      cwd,
      stdio: 'ignore',
    },
  );
