import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { status } from '../../src/index.js';
import { Digests } from '../../src/workspace/digests.js';
import { disk, fromNative } from '../../src/workspace/disk.js';
import { onWindows, writeTree } from '../support/trees.js';
import { OUTLINE, Project } from '../support/workflows.js';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Returns a source whose one file comes in these pieces after its first. */
const inPieces = (bytes, size) => ({
  kind: () => 'file',
  *chunks() {
    yield bytes.subarray(0, 4);
    for (let at = 4; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  },
});

test('a text has the digest of its UTF-8 with LF, wherever its pieces end', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '提', '😀', '\r', '\n', '\r\n') });
  const encodings = fc.constantFrom(
    (each) => Buffer.from(each),
    (each) => Buffer.from(`\uFEFF${each}`),
    (each) => Buffer.from(`\uFEFF${each}`, 'utf16le'),
    (each) => Buffer.from(`\uFEFF${each}`, 'utf16le').swap16(),
  );
  fc.assert(
    fc.property(text, encodings, fc.integer({ min: 1, max: 5 }), (each, encode, size) => {
      const digests = new Digests(inPieces(encode(each), size));
      expect(digests.of('/f')).toBe(sha256(each.replace(/\r\n?/g, '\n')));
      expect(digests.matches('/f', sha256(encode(each)))).toBe(true);
    }),
  );
});

test('a file past the limit for records is digested, and a binary one as it is', () => {
  const bytes = Buffer.alloc(40_000_000, '\0\r\n');
  const root = fromNative(writeTree({ big: bytes }));
  expect(new Digests(disk).of(`${root}/big`)).toBe(sha256(bytes));
});

test.skipIf(onWindows)("a folder's digest is that of its sorted list, and ends at a loop", () => {
  const root = writeTree({ 'b.md': 'B\r\n', 'a/é.md': 'A' });
  symlinkSync(root, join(root, 'a/loop'));
  const list = `${sha256('A')}  a/é.md\n${sha256('B\n')}  b.md\n`;
  expect(new Digests(disk).of(root)).toBe(sha256(list));
});

test('an input is digested once, however many runs and folders hold it', () => {
  const project = new Project();
  for (const [name, input] of [
    ['a', OUTLINE],
    ['b', OUTLINE],
    ['c', 'drafts'],
  ])
    project.review(`critic/${name}`, { inputs: [input] });
  const streamed = [];
  const source = { ...disk, chunks: (file) => (streamed.push(file), disk.chunks(file)) };
  expect(status({ cwd: project.cwd, source }).runs.map(({ freshness }) => freshness)).toEqual(
    Array(3).fill('current'),
  );
  expect(streamed).toEqual([expect.stringContaining(OUTLINE)]);
});
