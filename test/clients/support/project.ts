import { exec } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import type { Agent } from '../agents/agent.js';
import { ScriptedModel } from '../model/scripted-model.js';
import type { Client, SessionOptions } from './clients.js';
import { makeEnvironment } from './environment.js';
import { CCPE_ROOT, ENGLISH, type Review } from './texts.js';

const COMMAND_TIMEOUT_MS = 90_000;
const CCPE_DOCUMENTS = [
  'Interface.md',
  'runtimes/hybrid/ccpe-agent-consumer-setup.md',
  'runtimes/hybrid/agent-invocation-packet.protocol.md',
];

/** Plays one thread with the client's own tools, and returns its last answer. */
export type Script = (agent: Agent) => Promise<string>;

/** One test's project, with a client that works in it and the model that the client talks to. */
export class Project {
  readonly cwd: string;
  readonly model: ScriptedModel;
  env: NodeJS.ProcessEnv = {};

  constructor(
    readonly client: Client,
    readonly review: Review,
    /** Holds the project, the CCPE root, the client's home and the logs. */
    readonly folder: string,
  ) {
    this.cwd = join(folder, review.projectFolder);
    this.model = new ScriptedModel(join(folder, 'model.jsonl'));
  }

  /** The folder of the one run that each test makes. */
  get run(): string {
    return `ccpe/invocations/${this.review.participant}/r1`;
  }

  read(file: string): string {
    return readFileSync(resolve(this.cwd, file), 'utf8');
  }

  write(file: string, text: string): void {
    const path = resolve(this.cwd, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  /** Runs a command as the user would, outside any agent. */
  tryShell(command: string, input = '') {
    const options = { cwd: this.cwd, env: this.env, timeout: COMMAND_TIMEOUT_MS };
    return new Promise<{ status: number | null; stdout: string; stderr: string }>((done) => {
      const child = exec(command, options, (_error, stdout, stderr) => {
        const log = `$ ${command}\n${stdout}${stderr}[exit ${child.exitCode}]\n\n`;
        appendFileSync(join(this.folder, 'commands.log'), log);
        done({ status: child.exitCode, stdout, stderr });
      });
      // A command that wants no input may have ended already.
      child.stdin!.on('error', () => {}).end(input);
    });
  }

  /** The same for a command that must succeed. Returns its standard output. */
  async shell(command: string, input = ''): Promise<string> {
    const { status, stdout, stderr } = await this.tryShell(command, input);
    if (status !== 0) throw new Error(`${command} ended with ${status}:\n${stdout}${stderr}`);
    return stdout;
  }

  /** Runs the client to its end. The scripts go to new threads in the order that they start. */
  async session(prompt: string, scripts: Script[], options: SessionOptions = {}) {
    const { client, model } = this;
    for (const script of scripts)
      model.waitingScripts.push((thread) => script(new client.Agent(thread, this.cwd)));
    // With exec, a timeout ends the client and not just the shell around it.
    const stdout = await this.shell(`exec ${client.command(options)}`, prompt);
    if (model.errors.length > 0) throw model.errors[0];
    expect(model.waitingScripts, 'scripts that no thread took').toEqual([]);
    return client.readOutput(stdout);
  }
}

function emptyFolderForThisTest(): string {
  const name = expect.getState().currentTestName!.replace(/\W+/g, '-');
  const folder = join(process.env.CCPELINT_TEST_SCENARIOS!, name);
  rmSync(folder, { recursive: true, force: true });
  return folder;
}

/** A git repository that has been through `init`, with the review's participant registered. */
export async function newProject(client: Client, review = ENGLISH, initFlags = '') {
  const project = new Project(client, review, emptyFolderForThisTest());
  const modelUrl = await project.model.start();
  onTestFinished(() => project.model.stop());
  project.env = makeEnvironment(client, project.folder, project.cwd, modelUrl);

  for (const file of CCPE_DOCUMENTS) project.write(`${CCPE_ROOT}/${file}`, '# Stand-in\n');
  for (const { file, text } of [review.artifact, review.input]) project.write(file, text);
  await project.shell('git init --quiet');
  await project.shell(`ccpelint init --ccpe-root ${CCPE_ROOT} ${initFlags}`);
  await project.shell(`ccpelint register '${review.artifact.file}'`);
  await project.shell('git add --all');
  await project.shell('git -c user.name=Test -c user.email=test@example.invalid commit -qm Start');
  return project;
}
