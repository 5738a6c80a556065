import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { sampleId } from '../../src/examples/sample-id.js';
import { sampleFolder, sampleProject, sampleRun } from '../../src/examples/sample-project.js';

export { sampleFolder, sampleId, sampleProject, sampleRun };
export const BIN = resolve('dist/ccpelint.cjs');
export const RUN = sampleFolder();
export const PACKET = `${RUN}/agent-invocation-packet.md`;
export const OUTPUT = `${RUN}/returned-output.md`;
export const REGISTRY = 'ccpe/agent-registry.yaml';
export const ARTIFACT = 'ccpe-system/agents/lite/critic.prompt.md';
export const onWindows = process.platform === 'win32';

/** Writes files under a folder, a new one by default. Null removes a path. */
export function writeTree(
  files,
  root = mkdtempSync(join(process.env.CCPELINT_TEST_SCRATCH, 'tree-')),
) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(root, path);
    if (content === null) rmSync(file, { recursive: true, force: true });
    else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    }
  }
  return root;
}

export const writeProject = (example) => writeTree(sampleProject(example));

/** Writes the sample project with this many further runs. */
export const manyRuns = (amount, example) =>
  writeTree(
    Object.assign(
      sampleProject(),
      ...Array.from({ length: amount }, (_, index) => sampleRun({ ...example, name: `n${index}` })),
    ),
  );

export const read = (root, path) => readFileSync(join(root, path), 'utf8');
export const exists = (root, path) => existsSync(join(root, path));

export const readTree = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true })
      .filter((path) => statSync(join(root, path)).isFile())
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(root, path))]),
  );

/** Runs the built command line. */
export function cli(cwd, args = [], options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
    ...options,
    env: { ...process.env, ...options.env },
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

export const git = (cwd, ...args) =>
  execFileSync(
    'git',
    [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.invalid',
      '-c',
      'init.defaultBranch=main',
      ...args,
    ],
    { cwd, encoding: 'utf8', stdio: 'pipe' },
  );

export function repository(files) {
  const root = writeTree(files);
  git(root, 'init');
  git(root, 'add', '-A');
  git(root, 'commit', '-m', 'start');
  return root;
}

/** Returns the sample project with one file passed through a function. */
export function edited(path, edit, example = {}) {
  const files = sampleProject(example);
  return { ...files, [path]: edit(files[path]) };
}

/** Moves files into a folder. */
export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

export const mapValues = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));

export const json = (value) => JSON.stringify(value, undefined, 2);
export const utf16 = (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
export const notepad = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

/** Returns the folder of each fixture project. */
export const labelledProjects = () =>
  readdirSync('test/fixtures', { recursive: true })
    .filter((path) => basename(path) === 'labels.json')
    .map((path) => `test/fixtures/${dirname(path).replaceAll('\\', '/')}`)
    .sort();
