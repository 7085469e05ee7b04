import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { type ParsedMail, simpleParser } from 'mailparser';
import { splitSource } from './source';

/** What Western mail programs write when they don't name a charset. */
const LEGACY_CHARSET = 'windows-1252';

const OPTIONS = {
  // A mail inside this one stays a file: a PEC's content, a bounce's original, or one that was forwarded.
  ignoreEmbedded: true,
  keepDeliveryStatus: true,
  keepCidLinks: true,
  skipHtmlToText: true,
  skipTextLinks: true,
};

function withUtf8Headers(source: Buffer): Buffer {
  const { head, rest } = splitSource(source);
  if (isAscii(head)) return source;
  const text = iconv.decode(head, isUtf8(head) ? 'utf-8' : LEGACY_CHARSET);
  // The library trims the last byte off a header that ends in "à", taking it for a space. It is recomposed later.
  return Buffer.concat([Buffer.from(text.replaceAll('à', 'a\u0300')), rest]);
}

/** Decodes a mail's headers and parts. */
export async function decodeMime(source: Buffer): Promise<ParsedMail> {
  const prepared = withUtf8Headers(source);
  const mail = await simpleParser(prepared, OPTIONS);
  if (!mail.text?.includes('\uFFFD') && !(mail.html || '').includes('\uFFFD')) return mail;
  const legacyOptions = { ...OPTIONS, defaultTextCharset: LEGACY_CHARSET };
  // The same programs may call it ASCII. The files come from the first reading, which changed no byte of them.
  const relabelled = prepared.toString('latin1').replace(/charset="?us-ascii"?/gi, `charset=${LEGACY_CHARSET}`);
  const { text, html, textAsHtml } = await simpleParser(Buffer.from(relabelled, 'latin1'), legacyOptions);
  return { ...mail, text, html, textAsHtml };
}
