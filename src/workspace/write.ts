import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { UsageError, messageOf } from '../model/errors.js';

/** Writes a whole file or leaves it as it was, keeping its mode and any link to it. */
export function replaceFile(file: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileAtomic.sync(file, typeof content === 'string' ? content : Buffer.from(content));
  } catch (error) {
    throw new UsageError(`Cannot write ${file}: ${messageOf(error).replace(/, \w+ '.*/, '')}.`);
  }
}
