import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Project } from './project.js';

/** Only Codex's app server tells the key and hash by which Codex knows a hook. */
async function listHooks({ cwd, env }: Project): Promise<{ key: string; currentHash: string }[]> {
  const server = spawn('codex', ['app-server'], { cwd, env, stdio: ['pipe', 'pipe', 'ignore'] });
  const closed = once(server, 'close');
  const request = (method: string, params: object) =>
    server.stdin.write(JSON.stringify({ id: method, method, params }) + '\n');
  try {
    request('initialize', { clientInfo: { name: 'ccpelint-tests', version: '1' } });
    for await (const line of createInterface(server.stdout)) {
      const { id, result, error } = JSON.parse(line);
      if (error) throw new Error(`Codex refused ${id}: ${error.message}`);
      if (id === 'initialize') request('hooks/list', { cwds: [cwd] });
      if (id === 'hooks/list') return result.data[0].hooks;
    }
    throw new Error('Codex ended without listing its hooks.');
  } finally {
    server.stdin.end();
    server.stdout.resume();
    await closed;
  }
}

/** Writes what Codex writes when a user reviews the project's hooks and trusts them. */
export async function trustCodexHooks(project: Project): Promise<void> {
  const config = join(project.env.CODEX_HOME!, 'config.toml');
  for (const { key, currentHash } of await listHooks(project))
    appendFileSync(config, `\n[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`);
}
