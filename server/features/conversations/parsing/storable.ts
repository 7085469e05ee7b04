/** PostgreSQL refuses a NUL and half a surrogate pair, and the other control characters show as boxes. */
export function storableText(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])\p{Cc}|\uFEFF/gu, '')
    .replace(/\p{Cs}/gu, '\uFFFD');
}

/** One line, without the marks that reverse writing and so make "fdp.exe" read as "exe.pdf". */
export function storableLine(text: string, maxLength: number): string {
  const line = storableText(text)
    .normalize()
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  // The cut may fall inside a surrogate pair.
  return storableText(line.slice(0, maxLength));
}
