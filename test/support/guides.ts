// A guide's test runs the very commands in the guide, and plays each participant in between.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { CCPE_ROOT } from './authoring.js';
import { CLIENTS } from './transcripts.js';
import { cli, read, sampleId, writeTree } from './trees.js';
import { answerTo } from './workflows.js';

const BLOCK = /^```(\w+)\n([^]*?)^```$/gm;
const wordsOf = (command) => command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
const undated = (text) => text.replace(/\d{4}-\d\d-\d\d/g, 'YYYY-MM-DD');

const artifactText = (path) =>
  `# ${path}\n\nYou are the participant that ${path} defines.\nRead all of it before you judge.\n`;

export class Guide {
  threads = new Map();

  /** `artifacts` are the files that the CCPE root has for this guide. */
  constructor(name, artifacts) {
    this.blocks = [...readFileSync(`docs/guides/${name}.md`, 'utf8').matchAll(BLOCK)];
    const own = artifacts.map((path) => [`ccpe-system/${path}`, artifactText(path)]);
    const home = writeTree({ ...CCPE_ROOT, ...Object.fromEntries(own), '我的 项目/.keep': '' });
    this.cwd = join(home, '我的 项目');
    this.env = { CODEX_HOME: writeTree({}) };
  }

  write(files) {
    writeTree(files, this.cwd);
  }

  read(path) {
    return read(this.cwd, path);
  }

  cli(...args) {
    return cli(this.cwd, args, { env: this.env });
  }

  /** Returns the text of the guide's next block, which must be in this language. */
  take(language) {
    const [, actual, text] = this.blocks.shift();
    expect(actual).toBe(language);
    return text;
  }

  /** Runs the next block of commands. The last must print what the guide then shows. */
  runNext() {
    const printed = this.take('sh')
      .trim()
      .split('\n')
      .map((line) => this.run(line));
    if (this.blocks[0]?.[1] === 'text')
      expect(undated(printed.at(-1))).toContain(undated(this.take('text')));
  }

  run(line) {
    const [command, exitCode = 0] = line.split(/ +# exits /);
    const [program, ...args] = wordsOf(command);
    if (program === 'ssh-keygen')
      return execFileSync(program, [...args, '-N', ''], { cwd: this.cwd });
    const { status, stdout, stderr } = this.cli(
      ...args.map((word) => (word === '<thread-id>' ? sampleId(args[1]) : word)),
    );
    expect(status, `${line}\n${stdout}${stderr}`).toBe(Number(exitCode));
    return stdout;
  }

  /** Has a run's thread take a prompt, read its artifact and some files, and answer. */
  answer(run, text, { files = [], prompt: name = 'prompt-to-send.md' } = {}) {
    const prompt = this.read(`${run}/${name}`);
    const artifact = /read `(.*)` in full/.exec(prompt)?.slice(1) ?? [];
    const steps = [
      ...(this.threads.get(run) ?? []),
      { prompt },
      ...[...artifact, ...files].map((file) => ({ read: file, output: this.read(file) })),
      { say: answerTo(prompt, text, sampleId(run)) },
    ];
    this.threads.set(run, steps);
    writeTree(CLIENTS['newer Codex'].write(sampleId(run), steps), this.env.CODEX_HOME);
  }

  /** The whole guide has been followed, and has left a project with nothing to report. */
  expectDone() {
    expect(this.blocks).toEqual([]);
    expect(this.cli('--format', 'json').json().findings).toEqual([]);
  }
}
