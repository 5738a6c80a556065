import { win32 } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { below, dirname, normalize, relative, resolve } from '../../src/common/paths.js';

describe('under Windows rules', () => {
  const segments = fc.array(
    fc.constantFrom('a', 'B', '张辽', 'x (2)', '.codex', '_drafts', '..', '.'),
    {
      maxLength: 6,
    },
  );
  const joined = fc
    .tuple(segments, fc.constantFrom('\\', '/', '\\\\'))
    .map(([parts, separator]) => parts.join(separator));
  const absolute = fc
    .tuple(fc.constantFrom('C:\\', 'C:/', 'D:\\'), joined)
    .map((parts) => parts.join(''));
  const slashed = (path) => path.replaceAll('\\', '/') || '.';

  test('the path functions agree with path.win32', () => {
    fc.assert(
      fc.property(absolute, absolute, joined, (one, other, rest) => {
        expect(normalize(one)).toBe(slashed(win32.resolve(one)));
        expect(resolve(normalize(one), rest)).toBe(slashed(win32.resolve(one, rest)));
        expect(dirname(normalize(one))).toBe(slashed(win32.dirname(win32.resolve(one))));
        expect(relative(normalize(one), normalize(other))).toBe(
          slashed(win32.relative(one, other)),
        );
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  test('drives compare in any case, and as Git Bash and WSL spell them', () => {
    for (const path of ['C:/users/LIN/a.md', '/c/Users/lin/a.md', '/mnt/c/Users/lin/a.md'])
      expect(below('C:/Users/lin', path)).toBe('a.md');
    expect([
      below('/home/lin', '/home/LIN/a.md'),
      below('C:/Users/lin', 'C:/Users/linda/a.md'),
    ]).toEqual([undefined, undefined]);
  });
});
