import { createHash } from 'node:crypto';
import { withLineFeeds } from '../common/text.js';

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** A checkout with other line ends has the same digest. */
export const digestOfText = (text: string): string => sha256(withLineFeeds(text));
