const CAPITAL_OR_BACKSLASH = /[A-Z\\]/g;

const isWordCharacter = (character: string): boolean =>
  (character >= 'a' && character <= 'z') ||
  (character >= '0' && character <= '9') ||
  character === '_' ||
  character === '-';

const isInsideWord = (text: string, offset: number): boolean =>
  isWordCharacter(text.charAt(offset - 1)) && isWordCharacter(text.charAt(offset));

/** Lowers Latin capitals and turns backslashes into slashes. The length stays, so offsets hold. */
const folded = (text: string): string =>
  text.replace(CAPITAL_OR_BACKSLASH, (mark) => (mark === '\\' ? '/' : mark.toLowerCase()));

export interface NameMatch<Value> {
  index: number;
  length: number;
  values: Value[];
}

/** Finds known names in text, in a time that does not grow with the number of names. */
export class NameIndex<Value> {
  private readonly values = new Map<string, Value[]>();
  /** Maps a character to the lengths of the names that start with it, longest first. */
  private readonly lengths = new Map<string, number[]>();

  add(name: string, value: Value): void {
    if (!name) return;
    const key = folded(name);
    const values = this.values.get(key) ?? [];
    if (values.at(-1) !== value) values.push(value);
    this.values.set(key, values);
    const lengths = this.lengths.get(key.charAt(0)) ?? [];
    if (!lengths.includes(key.length))
      this.lengths.set(
        key.charAt(0),
        [...lengths, key.length].sort((a, b) => b - a),
      );
  }

  /** Finds the longest name at each place, unless it is part of a longer Latin word. */
  findAll(written: string): NameMatch<Value>[] {
    const text = folded(written);
    const matches: NameMatch<Value>[] = [];
    for (let index = 0; index < text.length; index++) {
      if (isInsideWord(text, index)) continue;
      for (const length of this.lengths.get(text.charAt(index)) ?? []) {
        const end = index + length;
        const values = end > text.length ? undefined : this.values.get(text.slice(index, end));
        if (!values || isInsideWord(text, end)) continue;
        matches.push({ index, length, values });
        index = end - 1;
        break;
      }
    }
    return matches;
  }
}
