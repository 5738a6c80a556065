// These helpers drive a project through the library, as an honest orchestrator does.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { gate, newRun, record, status } from '../../src/index.js';
import { RUN, mapValues, read, readTree, sampleId, sampleProject, writeTree } from './trees.js';

export const OUTLINE = 'drafts/outline.md';
export const RECEIPT = 'ccpelint-receipt.json';
export const APPROVAL = 'ccpelint-approval.json';
export const REPLY = 'returned-output.md';

/** Returns a project's files, once `record` has given one of its runs a receipt. */
export function withReceipt(files, run = RUN) {
  const cwd = writeTree(files);
  record(run, { cwd });
  return mapValues(readTree(cwd), String);
}

/** Returns a reply that ends with the metadata that a prompt asks for, filled in. */
export const answerTo = (prompt, text, id) =>
  `${text}\n\n${/Return metadata:[^]*/.exec(prompt)[0]}`
    .replaceAll('<true or false>', 'true')
    .replace(/<how you.*>/, 'read with cat; 6 lines')
    .replace(/<(your own|the id or link).*>/, id);

/** Replaces the notes in a skill's record with what was done. */
export const carriedOut = (text, written) =>
  text
    .replace(
      /<each file that you wrote.*>/,
      written.map((file) => `- ${file}`).join('\n') || 'None.',
    )
    .replace(/<each step that you left out.*>/, 'None.')
    .replace(/^<.*>$/gm, 'Done as the skill says.');

export function newKey(name = 'owner') {
  const file = join(writeTree({}), name);
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-C', name, '-f', file]);
  return { key: file, signers: `${file}.pub` };
}

export class Project {
  constructor(files = {}) {
    const empty = Object.entries(sampleProject()).filter(([path]) => !path.startsWith(RUN));
    this.cwd = writeTree({
      ...Object.fromEntries(empty),
      [OUTLINE]: '# Buses\n\nOne.\n',
      ...files,
    });
  }

  write(files) {
    writeTree(files, this.cwd);
  }

  read(path) {
    return read(this.cwd, path);
  }

  edit(path, from, to) {
    const text = this.read(path);
    if (text.replace(from, to) === text) throw new Error(`${path} does not hold ${from}.`);
    this.write({ [path]: text.replace(from, to) });
  }

  editJson(path, change) {
    const data = JSON.parse(this.read(path));
    change(data);
    this.write({ [path]: JSON.stringify(data) });
  }

  /** `name` is a participant and a run id, such as `critic/r1`. */
  prepare(name, options = {}) {
    const [id, runId] = name.split('/');
    const usual = { workflow: 'review', stage: 'one', task: 'Judge it.', inputs: [OUTLINE] };
    return newRun(id, { ...(!options.supersedes && usual), runId, ...options, cwd: this.cwd }).run;
  }

  answer(run, text = `不通过。${run}`, options = {}) {
    const prompt = this.read(options.prompt ?? `${run}/prompt-to-send.md`);
    const reply = answerTo(prompt, text, options.id ?? sampleId(run));
    return record(run, { reply, ...options, cwd: this.cwd });
  }

  review(name, options = {}) {
    const run = this.prepare(name, options);
    this.answer(run, options.reply, { id: options.id });
    return run;
  }

  synthesis(runId, inputs, options = {}) {
    const mode = 'main_session_synthesis';
    return this.review(`main/${runId}`, { mode, inputs, reply: 'They agree.', ...options });
  }

  /** Runs the sample skill, which writes these files. */
  skill(runId, files, options = {}) {
    const run = this.prepare(`splitter/${runId}`, options);
    const file = `${run}/skill-execution-record.md`;
    this.write({ ...files, [file]: carriedOut(this.read(file), Object.keys(files)) });
    record(run, { cwd: this.cwd });
    return run;
  }

  gate(runs, options = {}) {
    return gate([runs].flat(), { ...options, cwd: this.cwd });
  }

  /** Returns the kinds of the gate's objections to a run. */
  objections(run, options = {}) {
    return this.gate(run, options).runs[0].objections.map(({ kind }) => kind);
  }

  statusOf(run, options = {}) {
    return status({ ...options, cwd: this.cwd }).runs.find(({ path }) => path === run);
  }

  /** Gives the freshness and its reasons, like `stale: changed drafts/outline.md`. */
  freshness(run) {
    const { freshness, staleBecause = [] } = this.statusOf(run);
    const reasons = staleBecause.map(({ kind, path }) => `${kind} ${path}`).join(', ');
    return reasons ? `${freshness}: ${reasons}` : freshness;
  }
}
