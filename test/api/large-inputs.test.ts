import { expect, test } from 'vitest';
import { LARGE_INPUTS } from '../../bench/large-inputs.js';
import { outcome } from '../support/lints.js';

test.each(LARGE_INPUTS)('$name', ({ files, expected }) => expect(outcome(files(1))).toBe(expected));
