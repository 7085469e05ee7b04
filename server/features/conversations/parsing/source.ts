const MAX_HEAD_BYTES = 256 * 1024;

/** Cuts a mail at the empty line that ends its headers. */
export function splitSource(source: Buffer): { head: Buffer; rest: Buffer } {
  const start = source.toString('latin1', 0, MAX_HEAD_BYTES);
  const end = /\r?\n\r?\n/.exec(start)?.index ?? start.length;
  return { head: source.subarray(0, end), rest: source.subarray(end) };
}
