import fs from 'node:fs';
import { Decompress } from 'fzstd';

const CHUNK_BYTES = 65_536;
const MAX_LINE_BYTES = 16_777_216;
const LINE_FEED = 0x0a;

/**
 * Calls `onLine` for each line of a file, which may be `.zst`, until it returns true. Memory is
 * bounded, so a line longer than 16 MiB comes as undefined.
 */
export function streamLines(
  file: string,
  onLine: (line: string | undefined, isComplete: boolean) => boolean,
): void {
  let parts: Buffer[] = [];
  let length = 0;
  let isDone = false;
  const joinedWith = (last: Buffer): Buffer | undefined => {
    if (length === 0) return last;
    return length + last.length > MAX_LINE_BYTES ? undefined : Buffer.concat([...parts, last]);
  };
  const finishLine = (last: Buffer, isComplete: boolean): void => {
    const whole = joinedWith(last);
    parts = [];
    length = 0;
    isDone ||= onLine(whole?.toString('utf8'), isComplete);
  };
  const onData = (data: Uint8Array): void => {
    const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
    let start = 0;
    for (let end = bytes.indexOf(LINE_FEED); end >= 0; end = bytes.indexOf(LINE_FEED, start)) {
      finishLine(bytes.subarray(start, end), true);
      start = end + 1;
    }
    if (length <= MAX_LINE_BYTES && start < bytes.length)
      parts.push(Buffer.from(bytes.subarray(start)));
    length += bytes.length - start;
  };

  const decompressor = file.endsWith('.zst') ? new Decompress(onData) : undefined;
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const descriptor = fs.openSync(file, 'r');
  try {
    while (!isDone) {
      const got = fs.readSync(descriptor, buffer);
      if (got === 0) break;
      if (decompressor) decompressor.push(new Uint8Array(buffer.subarray(0, got)));
      else onData(buffer.subarray(0, got));
    }
    if (isDone) return;
    decompressor?.push(new Uint8Array(0), true);
    if (length > 0) finishLine(Buffer.alloc(0), false);
  } finally {
    fs.closeSync(descriptor);
  }
}
