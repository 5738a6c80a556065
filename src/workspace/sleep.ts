/** Blocks this thread. The API is synchronous, so it cannot wait with a timer. */
export function sleep(milliseconds: number): void {
  const neverChanges = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  Atomics.wait(neverChanges, 0, 0, milliseconds);
}
