import { extname } from 'node:path';
import { CV_TYPE_HINT } from '@shared/schema';
import type { Upload } from '../../platform/caller';
import { fieldError } from '../../platform/errors';
import { isPdf } from '../../platform/pdf';
import { zipEntryNames } from '../../platform/zip';

const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const WORD_STREAM = Buffer.from('WordDocument\0', 'utf16le');
const MACRO_STREAM = Buffer.from('_VBA_PROJECT\0', 'utf16le');
const DIRECTORY_ENTRY_BYTES = 128;

/** One pass, whereas a parser follows chains of sectors that a crafted file can tie in a loop. */
function hasStream(content: Buffer, name: Buffer): boolean {
  for (let at = DIRECTORY_ENTRY_BYTES; at + DIRECTORY_ENTRY_BYTES <= content.length; at += DIRECTORY_ENTRY_BYTES) {
    if (name.compare(content, at, at + name.length) === 0) return true;
  }
  return false;
}

/** Word and Excel share one container, and only Word's has this stream. One with macros is refused, as a DOCX is. */
function isBinaryDoc(content: Buffer): boolean {
  const isCompoundFile = content.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE);
  return isCompoundFile && hasStream(content, WORD_STREAM) && !hasStream(content, MACRO_STREAM);
}

/** Word also saves RTF under the name .doc. One that embeds an object can run code, as a macro does. */
function isRtf(content: Buffer): boolean {
  return content.toString('latin1', 0, 5) === '{\\rtf' && content.includes('}') && !content.includes('\\objdata');
}

const isDoc = (content: Buffer): boolean => isBinaryDoc(content) || isRtf(content);

/** A file with macros is a DOCM, whatever its name says. */
async function isDocx(content: Buffer): Promise<boolean> {
  const names = (await zipEntryNames(content, 'cv')) ?? [];
  return (
    names.some((name) => /^word\/document\d*\.xml$/i.test(name)) &&
    !names.some((name) => /vbaProject\.bin$/i.test(name))
  );
}

const FORMATS = new Map([
  ['PDF', { contentType: 'application/pdf', matches: isPdf }],
  ['DOC', { contentType: 'application/msword', matches: isDoc }],
  ['DOCX', { contentType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document', matches: isDocx }],
]);

/** The CV's media type, once its content has proved to be what its name says. */
export async function cvContentType({ name, content }: Upload): Promise<string> {
  const extension = extname(`cv${name}`).slice(1).toUpperCase();
  const format = FORMATS.get(extension);
  if (!format) throw fieldError('wrong_type', 'cv', CV_TYPE_HINT);
  if (await format.matches(content)) return format.contentType;
  throw fieldError('wrong_type', 'cv', {
    it: `il contenuto non è un documento ${extension} completo e senza macro. Salvalo di nuovo come PDF, DOC o DOCX`,
    en: `the content is not a complete ${extension} document without macros. Save it again as PDF, DOC or DOCX`,
  });
}
