// Runs test/clients/ against the real Claude Code and Codex, cut off from the network and from this
// machine's own settings. Arguments go on to vitest. See test/clients/README.md.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';

const PACKAGES = { claude: '@anthropic-ai/claude-code', codex: '@openai/codex' };
const SYSTEM_FOLDERS = ['/usr/bin', '/bin', '/usr/sbin', '/sbin'];
const VITEST = ['node_modules/vitest/vitest.mjs', 'run', '-c', 'test/clients/vitest.config.js'];

/** The arguments of `unshare` that run a command in a new network, which has loopback alone. */
function withLoopbackAlone(command: string[]): string[] {
  // Only root may make a network, but anyone may be root in a user namespace of their own.
  const asRoot = process.getuid?.() === 0 ? [] : ['--map-root-user'];
  return ['--net', ...asRoot, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...command];
}

function requireNamespace(env: NodeJS.ProcessEnv): void {
  const trial = spawnSync('unshare', withLoopbackAlone(['true']), { env, encoding: 'utf8' });
  if (trial.status === 0) return;
  const reason = trial.error?.message ?? trial.stderr.trim();
  throw new Error(
    `Cannot make a network namespace (${reason}), and the clients are never run outside one.\n` +
      'This needs Linux, unshare and ip (iproute2), and either root or user namespaces.',
  );
}

function installMissingClients(folder: string): void {
  const programs = Object.keys(PACKAGES);
  if (programs.every((name) => existsSync(join(folder, 'node_modules/.bin', name)))) return;
  console.log(`Installing the clients in ${folder}`);
  const args = ['install', '--silent', '--prefix', folder, ...Object.values(PACKAGES)];
  if (spawnSync('npm', args, { stdio: 'inherit' }).status !== 0)
    throw new Error('npm could not install the clients.');
}

function printVersions(env: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(PACKAGES)) {
    const args = withLoopbackAlone([name, '--version']);
    const { status, stdout, stderr } = spawnSync('unshare', args, { env, encoding: 'utf8' });
    if (status !== 0) throw new Error(`${name} does not start: ${stderr.trim()}`);
    console.log(stdout.trim());
  }
}

/** Nothing is inherited, so no key, proxy or agent folder of this machine reaches a client. */
function emptyEnvironment(home: string, clients: string): NodeJS.ProcessEnv {
  const programs = [join(clients, 'node_modules/.bin'), dirname(process.execPath)];
  const keep = process.env.CCPELINT_TEST_KEEP;
  return {
    PATH: [...programs, ...SYSTEM_FOLDERS].join(delimiter),
    NO_COLOR: process.stdout.isTTY ? process.env.NO_COLOR : '1',
    HOME: home,
    CODEX_HOME: home,
    CLAUDE_CONFIG_DIR: home,
    CCPELINT_TEST_COMMAND: resolve(process.env.CCPELINT_TEST_COMMAND || 'dist/ccpelint.cjs'),
    CCPELINT_TEST_SCENARIOS: keep ? resolve(keep) : join(dirname(home), 'scenarios'),
  };
}

function runSuite(scratch: string): number {
  const clients = resolve(process.env.CCPELINT_TEST_CLIENTS || join(scratch, 'clients'));
  const home = join(scratch, 'home');
  mkdirSync(home);
  const env = emptyEnvironment(home, clients);
  if (!existsSync(env.CCPELINT_TEST_COMMAND ?? ''))
    throw new Error(`There is no built command at ${env.CCPELINT_TEST_COMMAND}.`);

  requireNamespace(env);
  installMissingClients(clients);
  printVersions(env);
  const vitest = [process.execPath, ...VITEST, ...process.argv.slice(2)];
  return spawnSync('unshare', withLoopbackAlone(vitest), { env, stdio: 'inherit' }).status ?? 1;
}

const scratch = mkdtempSync(join(tmpdir(), 'ccpelint-test-clients-'));
try {
  process.exitCode = runSuite(scratch);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
