import WordExtractor from 'word-extractor';

const SECTOR_BYTES = 64;
const WORD_MAGIC = 0xa5ec;
const NEWEST_VERSION = 0x0112;
const FLAGS_AT = 10;
const IS_ENCRYPTED = 0x0100;

/** The document's own header starts on a sector, and stays readable when the rest is encrypted. */
function isEncrypted(content: Buffer): boolean {
  for (let at = 512; at + SECTOR_BYTES <= content.length; at += SECTOR_BYTES) {
    const isHeader = content.readUInt16LE(at) === WORD_MAGIC && content.readUInt16LE(at + 2) <= NEWEST_VERSION;
    if (isHeader) return (content.readUInt16LE(at + FLAGS_AT) & IS_ENCRYPTED) !== 0;
  }
  return false;
}

/** The text of a Word 97–2003 file. Null when it takes a password to open. */
export async function docText(content: Buffer): Promise<string | null> {
  if (isEncrypted(content)) return null;
  const document = await new WordExtractor().extract(content);
  return [
    document.getHeaders({ includeFooters: false }),
    document.getBody(),
    document.getTextboxes(),
    document.getFootnotes(),
    document.getEndnotes(),
    document.getFooters(),
  ].join('\n');
}
