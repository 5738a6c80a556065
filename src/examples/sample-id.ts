const FNV_PRIME = 0x01000193;
const GOLDEN_RATIO_BITS = 0x9e3779b9;
/** The low bits of the hash are poorly mixed, so each digit comes from above them. */
const SKIPPED_BITS = 20;
const HEX = 16;
const MIN_SEED_LENGTH = 12;
/** The seed is hashed several times over, so that each digit that is kept depends on all of it. */
const PASSES = 3;
const KEPT_DIGITS = 24;
/** This cuts the digits into the groups of a UUID, and drops the one that the version replaces. */
const UUID_GROUPS = /(.{4}).(.{3})(.{4})(.{12})/;

/** Returns a carrier id that a platform might have issued. One seed always gives the same id. */
export function sampleId(seed: string): string {
  let hash = 0;
  let digits = '';
  for (const character of seed.padEnd(MIN_SEED_LENGTH, '.').repeat(PASSES)) {
    hash = Math.imul(hash ^ character.charCodeAt(0), FNV_PRIME) + GOLDEN_RATIO_BITS;
    digits += ((hash >>> SKIPPED_BITS) % HEX).toString(HEX);
  }
  return digits.slice(-KEPT_DIGITS).replace(UUID_GROUPS, '5c81e9a4-$1-4$2-$3-$4');
}
