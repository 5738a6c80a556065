// No test may see this machine's agent folders, thread ids, CCPE root or git settings.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const OUTSIDE_SETTING = /^(GIT_|PRE_COMMIT|CCPE_ROOT$|FORCE_COLOR$|NO_COLOR$)/;
const CARRIER_ID = /^(CODEX_(THREAD|SESSION)|CLAUDE_CODE_SESSION)_ID$/;

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'ccpelint-test-')));
for (const name of Object.keys(process.env))
  if (OUTSIDE_SETTING.test(name) || CARRIER_ID.test(name)) delete process.env[name];
Object.assign(process.env, {
  CCPELINT_TEST_SCRATCH: scratch,
  HOME: join(scratch, 'home'),
  USERPROFILE: join(scratch, 'home'),
  CODEX_HOME: join(scratch, 'codex'),
  CLAUDE_CONFIG_DIR: join(scratch, 'claude'),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CEILING_DIRECTORIES: scratch,
});
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
