/** Readers look for the header in the first kilobyte, and some writers do put a few bytes before it. */
export function isPdf(content: Buffer): boolean {
  return /^[^<]*%PDF-\d/.test(content.toString('latin1', 0, 1024)) && content.includes('%%EOF');
}
