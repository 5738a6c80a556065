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
import { dirname, join } from 'node:path';
import { scratch } from './measure.js';

const FIXTURES = 'test/fixtures/projects';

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

/** The fixture projects with their runs repeated, each time under other folder names and ids and with a line of its own. */
export function untidyTree(copies: number): { root: string; runs: number } {
  const root = join(scratch, `untidy-${copies}`);
  let runs = 0;
  for (const project of readdirSync(FIXTURES)) {
    cpSync(join(FIXTURES, project), join(root, project), { recursive: true });
    const folders = Object.keys(
      JSON.parse(readFileSync(join(FIXTURES, project, 'labels.json'), 'utf8')) as object,
    );
    const names = new RegExp(
      `(?<![\\w-])(?:${folders.map((folder) => folder.split('/').at(-1)!).join('|')})(?![\\w-])`,
      'g',
    );
    for (const folder of folders) {
      rmSync(join(root, project, folder), { recursive: true });
      for (let copy = 0; copy < copies; copy++, runs++) {
        const renamed = (text: string): string =>
          text
            .replace(names, `$&-c${copy}`)
            .replace(
              /\b((?:019[ef][\da-f-]{28})|a[\da-f]{12})[\da-f]{4}\b/g,
              `$1${copy.toString(16).padStart(4, '0')}`,
            );
        for (const file of readdirSync(join(FIXTURES, project, folder))) {
          const text = renamed(readFileSync(join(FIXTURES, project, folder, file), 'utf8'));
          write(join(root, project), {
            [`${renamed(folder)}/${file}`]:
              file === 'returned-output.md' ? `${text}\n# Round ${copy}\n` : text,
          });
        }
      }
    }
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
