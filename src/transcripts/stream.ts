import fs from 'node:fs';
import { Decompress } from 'fzstd';

const CHUNK_BYTES = 256 * 1024;
const MAX_LINE_BYTES = 16 * 1024 * 1024;
const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
let depth = 0;

/** Calls `onLine` for each line of a file, which may be `.zst`, in bounded memory. A line past the limit comes as undefined. */
export function streamLines(
  file: string,
  onLine: (line: string | undefined, isComplete: boolean) => void,
): void {
  let parts: Buffer[] = [];
  let length = 0;
  const finishLine = (last: Buffer, isComplete: boolean): void => {
    const whole =
      length === 0
        ? last
        : length + last.length > MAX_LINE_BYTES
          ? undefined
          : Buffer.concat([...parts, last]);
    [parts, length] = [[], 0];
    onLine(whole?.toString('utf8'), isComplete);
  };
  const onData = (data: Uint8Array): void => {
    const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
    let start = 0;
    for (let end = bytes.indexOf(10); end >= 0; end = bytes.indexOf(10, (start = end + 1)))
      finishLine(bytes.subarray(start, end), true);
    if (length <= MAX_LINE_BYTES && start < bytes.length)
      parts.push(Buffer.from(bytes.subarray(start)));
    length += bytes.length - start;
  };

  const decompressor = file.endsWith('.zst') ? new Decompress(onData) : undefined;
  // A reader may open a parent's file in the middle of this one, so each nested call needs a buffer of its own.
  const buffer = depth++ === 0 ? chunk : Buffer.allocUnsafe(CHUNK_BYTES);
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, 'r');
    for (
      let got = fs.readSync(descriptor, buffer);
      got > 0;
      got = fs.readSync(descriptor, buffer)
    ) {
      if (decompressor) decompressor.push(new Uint8Array(buffer.subarray(0, got)));
      else onData(buffer.subarray(0, got));
    }
    decompressor?.push(new Uint8Array(0), true);
    if (length > 0) finishLine(Buffer.alloc(0), false);
  } finally {
    depth--;
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}
