// All that a client is given of the machine: a home of its own, the model, and ccpelint.
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Client } from './clients.js';

export const HOOK_LOG = 'hook-calls.jsonl';

function codexConfig({ model }: Client, project: string, modelUrl: string): string {
  return `${model ? `model = "${model}"` : ''}
model_provider = "scripted"
approval_policy = "never"
# A login shell would reset PATH.
allow_login_shell = false
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false

[model_providers.scripted]
name = "scripted"
base_url = "${modelUrl}/v1"
env_key = "SCRIPTED_MODEL_KEY"
wire_api = "responses"

[projects.${JSON.stringify(project)}]
trust_level = "trusted"
`;
}

/** Logs each hook call once it has ended, so "not sent back" can be told from "never asked". */
function ccpelintOnPath(folder: string): string {
  const command = `node '${process.env.CCPELINT_TEST_COMMAND}' "$@"`;
  return `#!/bin/sh
[ "$1" = hook ] || exec ${command}
input=$(cat)
printf '%s\\n' "$input" | ${command}
status=$?
printf '%s\\n' "$input" >> '${join(folder, HOOK_LOG)}'
exit $status
`;
}

export function makeEnvironment(client: Client, folder: string, project: string, modelUrl: string) {
  const folders = {
    HOME: join(folder, 'home'),
    CODEX_HOME: join(folder, 'home/.codex'),
    CLAUDE_CONFIG_DIR: join(folder, 'home/.claude'),
    TMPDIR: join(folder, 'tmp'),
  };
  const bin = join(folder, 'bin');
  for (const path of [bin, ...Object.values(folders)]) mkdirSync(path, { recursive: true });
  writeFileSync(join(bin, 'ccpelint'), ccpelintOnPath(folder), { mode: 0o755 });
  writeFileSync(join(folder, HOOK_LOG), '');
  writeFileSync(join(folders.CODEX_HOME, 'config.toml'), codexConfig(client, project, modelUrl));
  return {
    ...folders,
    PATH: bin + delimiter + process.env.PATH,
    SCRIPTED_MODEL_KEY: 'unused',
    ANTHROPIC_API_KEY: 'unused',
    ANTHROPIC_BASE_URL: modelUrl,
    // Side requests, such as for a session's title, would take a step from the thread's script.
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_TELEMETRY: '1',
  };
}
