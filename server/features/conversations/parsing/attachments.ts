import { extname } from 'node:path';
import type { Attachment, ParsedMail } from 'mailparser';
import { detectExtension } from 'nodemailer/lib/mime-funcs/mime-types';
import { storableLine } from './storable';
import type { ParsedAttachment } from './types';

const MAX_NAME = 150;
const MAX_EXTENSION = 10;
/** The signature of a signed mail, which means nothing apart from it. A signed document (.p7m) is kept. */
const SIGNATURE_TYPE = /^application\/(x-)?(pkcs7|pgp)-signature$/;

function nameOf(filename: string, contentType: string, position: number): string {
  const name = storableLine(filename.split(/[\\/]/).at(-1) ?? '', Number.POSITIVE_INFINITY);
  if (/^\.*$/.test(name)) return `file-${position}.${detectExtension(contentType)}`;
  if (name.length <= MAX_NAME) return name;
  const extension = storableLine(extname(name), MAX_EXTENSION);
  return storableLine(name, MAX_NAME - extension.length) + extension;
}

function describe(part: Attachment, position: number, html: string): ParsedAttachment {
  const isWellFormed = /^[\w.+-]{1,50}\/[\w.+-]{1,100}$/.test(part.contentType);
  const contentType = isWellFormed ? part.contentType.toLowerCase() : 'application/octet-stream';
  return {
    name: nameOf(part.filename ?? '', contentType, position),
    contentType,
    content: part.content,
    // Not by its disposition: Apple Mail calls every photo inline, and Gmail gives every file a Content-ID.
    isInline: contentType.startsWith('image/') && Boolean(part.cid) && html.includes(`cid:${part.cid}`),
  };
}

export function attachmentsOf(mail: ParsedMail): ParsedAttachment[] {
  return mail.attachments
    .filter(({ contentType }) => !SIGNATURE_TYPE.test(contentType))
    .map((part, index) => describe(part, index + 1, mail.html || ''));
}
