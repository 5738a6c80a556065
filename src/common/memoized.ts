const MAX_REMEMBERED = 8000;

/** V8 keeps a whole file in memory for as long as a slice of it lives, so a kept text is copied. */
const detached = (text: string): string => ` ${text}`.slice(1);

/** Labels and short values repeat from run to run, so each spelling is worked out once. */
export function memoized<Result>(workOut: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as Result;
    if (results.size >= MAX_REMEMBERED) results.clear();
    const key = detached(text);
    const result = workOut(key);
    results.set(key, result);
    return result;
  };
}
