import type { SignedFormat } from '@shared/rules/signing';
import { isPdf } from '../../platform/pdf';

/** The object identifier 1.2.840.113549.1.7.2, with which CMS signed data begins. */
const SIGNED_DATA = Buffer.from('06092a864886f70d010702', 'hex');
const SEQUENCE = 0x30;
const LONG_LENGTH = 0x80;
/** A signature with its certificates and no document stays under this. */
const DETACHED_BYTES = 32 * 1024;

/** Signing programs write the envelope with its length first, or as a stream that ends in two zeros. */
function isWholeEnvelope(content: Buffer): boolean {
  const lengthBytes = (content[1] ?? 0) - LONG_LENGTH;
  if (content[0] !== SEQUENCE || lengthBytes < 0 || lengthBytes > 4) return false;
  const start = 2 + lengthBytes;
  if (!content.subarray(start, start + SIGNED_DATA.length).equals(SIGNED_DATA)) return false;
  if (lengthBytes === 0) return content.subarray(-4).includes(Buffer.alloc(2));
  return content.length >= start + content.readUIntBE(2, lengthBytes);
}

function fromBase64(content: Buffer): Buffer {
  const text = content.toString('latin1').replace(/^\xef\xbb\xbf|-----(BEGIN|END) [A-Z0-9 ]{1,30}-----/g, '');
  return Buffer.from(text, 'base64');
}

/** What a file is, by its content. No signature is verified. */
export function signedFormat(content: Buffer): SignedFormat | 'detached' | null {
  // An envelope holds its PDF in the clear, so even a broken one would pass for a PDF.
  const isBinaryEnvelope = content.subarray(0, 20).includes(SIGNED_DATA);
  if (!isBinaryEnvelope && isPdf(content)) return 'pdf';
  const envelope = isBinaryEnvelope ? content : fromBase64(content);
  if (!isWholeEnvelope(envelope)) return null;
  return envelope.includes('%PDF-') || envelope.length > DETACHED_BYTES ? 'p7m' : 'detached';
}

/** Ends in what the file is, so that a double click opens the right program and never runs one. */
export function nameAs(name: string, format: SignedFormat): string {
  return name.toLowerCase().endsWith(`.${format}`) ? name : `${name || 'file'}.${format}`;
}
