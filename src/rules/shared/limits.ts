/** A message quotes this much of a path or an id, since two of them may differ only at the end. */
export const MAX_QUOTED_PATH = 200;

/** A message quotes this much of a sentence in which a fact was found. */
export const MAX_QUOTED_SENTENCE = 160;

/** A finding lists at most this many other places that show the same thing. */
export const MAX_RELATED_PLACES = 5;

/**
 * Among the labelled pairs of replies, copies share about half of their four-token sets or more,
 * and other pairs share a fifth at most.
 */
export const MAX_SHARE_BY_CHANCE = 0.4;
