// Decisions are signed and checked by OpenSSH's own ssh-keygen, which Windows ships too.
import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UsageError } from '../common/errors.js';
import { splitLines } from '../common/text.js';
import { type Decision, SIGNATURE_NAMESPACE, type StoredDecision } from '../model/approval.js';
import { disk } from './disk.js';
import { errorCodeOf } from './error-code.js';
import { readText, unreadableAt } from './read-text.js';
import { canonicalJson } from './receipts/stored-files.js';

const PUBLIC_KEY = /(?:^|\s)(?:ssh|ecdsa|sk)-\S+\s+AAAA\S+/;
/** A line of a `.pub` file has no name before its key, and may have a comment after it. */
const BARE_KEY = /^((?:ssh|ecdsa|sk)-\S+\s+AAAA\S+)\s*(\S*)/;
const PLAIN_NAME = /^[\p{L}\p{N}][\p{L}\p{N}.@_+-]*$/u;
const UNNAMED_SIGNER = 'owner';

interface Outcome {
  ok: boolean;
  output: string;
  error: string;
}

/** Windows looks for a program in the working folder first, so that must not be the project. */
function sshKeygen(cwd: string, args: string[], options: SpawnSyncOptions = {}): Outcome {
  const { status, stdout, stderr, error } = spawnSync('ssh-keygen', ['-Y', ...args], {
    ...options,
    cwd,
  });
  if (error && status === null) {
    throw new UsageError(
      `ssh-keygen could not be run (${errorCodeOf(error)}). ` +
        'Signatures need OpenSSH 8.2 or later on the PATH.',
    );
  }
  const lastLine = splitLines(String(stderr).trim()).at(-1) ?? '';
  return { ok: status === 0, output: String(stdout), error: lastLine };
}

function inTemporaryFolder<Result>(work: (folder: string) => Result): Result {
  const folder = fs.mkdtempSync(join(tmpdir(), 'ccpelint-'));
  try {
    return work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** The decision goes in a file, which leaves the terminal free to ask for the key's passphrase. */
export function sign(decision: Decision, keyFile: string, name: string): string {
  if (disk.kind(keyFile) !== 'file') throw new UsageError(`The key ${name} does not exist.`);
  return inTemporaryFolder((folder) => {
    const file = join(folder, 'decision');
    fs.writeFileSync(file, canonicalJson(decision));
    const { ok, error } = sshKeygen(
      folder,
      ['sign', '-f', keyFile, '-n', SIGNATURE_NAMESPACE, file],
      {
        stdio: ['inherit', 'pipe', 'pipe'],
      },
    );
    if (ok) return fs.readFileSync(`${file}.sig`, 'utf8');
    throw new UsageError(`ssh-keygen could not sign with ${name}: ${error} Nothing was written.`);
  });
}

function asAllowedSigner(line: string): string {
  const [, key, comment = ''] = BARE_KEY.exec(line) ?? [];
  if (key === undefined) return line;
  return `${PLAIN_NAME.test(comment) ? comment : UNNAMED_SIGNER} ${key}`;
}

/** These are the keys whose decisions count. */
export class Signers {
  private readonly text: string;

  /** The file is in OpenSSH's allowed-signers format, or holds plain public keys. */
  constructor(file: string, name: string) {
    if (disk.kind(file) === 'missing')
      throw new UsageError(`The signers file ${name} does not exist.`);
    let lines: string[];
    try {
      lines = splitLines(readText(disk, file)).map((line) => line.trim());
    } catch (error) {
      throw new UsageError(`The signers file ${name} ${unreadableAt(file, error).reason}.`);
    }
    if (!lines.some((line) => !line.startsWith('#') && PUBLIC_KEY.test(line))) {
      throw new UsageError(
        `The signers file ${name} holds no public key. Give it one line for each signer, ` +
          'such as the line in their .pub file.',
      );
    }
    this.text = `${lines.map(asAllowedSigner).join('\n')}\n`;
  }

  readonly signerOf = ({ statement, signature }: StoredDecision): string | undefined => {
    if (signature === undefined) return undefined;
    return inTemporaryFolder((folder) => {
      const [signers, signed] = [join(folder, 'signers'), join(folder, 'signature')];
      fs.writeFileSync(signers, this.text);
      fs.writeFileSync(signed, signature);
      const files = ['-f', signers, '-s', signed];
      const isValidFor = (signer: string): boolean =>
        sshKeygen(folder, ['verify', ...files, '-n', SIGNATURE_NAMESPACE, '-I', signer], {
          input: canonicalJson(statement),
        }).ok;
      const { ok, output } = sshKeygen(folder, ['find-principals', ...files]);
      return ok ? splitLines(output).filter(Boolean).find(isValidFor) : undefined;
    });
  };
}
