import { MISSING_MESSAGES } from '@shared/forms/labels';
import { MAX_JSON_BYTES, MIB } from '@shared/rules/limits';
import type { Request, Response } from 'express';
import multer from 'multer';
import type { Upload } from '../platform/caller';
import { AppError, fieldError } from '../platform/errors';
import { run } from './middleware';

type Expected = { field: string; maxBytes: number };
export type UploadReader = (
  req: Request,
  res: Response,
  expected: Expected,
  sender: string,
) => Promise<Upload | undefined>;

// Uploads are held in memory, so that an abort leaves nothing behind. One sender can't take all the room.
const ROOM_BYTES = 128 * MIB;
const ROOM_BYTES_PER_SENDER = 64 * MIB;
const MAX_FIELDS = 30;

export function missingFile(field: string): AppError {
  const text = MISSING_MESSAGES[field];
  return text
    ? new AppError('invalid', text, { field })
    : fieldError('invalid', field, { it: 'scegli un file', en: 'choose a file' });
}

function tooLarge({ field, maxBytes }: Expected): AppError {
  const limit = `${maxBytes / MIB} MB`;
  return fieldError('too_large', field, {
    it: `il file supera il limite di ${limit}`,
    en: `the file is over the ${limit} limit`,
  });
}

function explain(error: unknown, expected: Expected): AppError {
  const { code, field = '' } = error as Partial<multer.MulterError>;
  if (code === 'LIMIT_FILE_SIZE') return tooLarge(expected);
  if (code === 'LIMIT_FIELD_VALUE') {
    return fieldError('too_large', field, {
      it: 'il testo supera il limite di 256 KiB',
      en: 'the text is over the 256 KiB limit',
    });
  }
  return new AppError('invalid', {
    it: `Invia un modulo multipart/form-data completo, con un solo file nel campo "${expected.field}".`,
    en: `Send a complete multipart/form-data form, with one file in the field "${expected.field}".`,
  });
}

/** Without characters that hide or reorder text, and short enough for any file system. The extension survives. */
function cleanName(name: string): string {
  const characters = [
    ...name
      .normalize('NFC')
      .replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '')
      .trim(),
  ];
  return (characters.length > 200 ? [...characters.slice(0, 190), '…', ...characters.slice(-9)] : characters).join('');
}

async function readMultipart(req: Request, res: Response, expected: Expected): Promise<Upload | undefined> {
  const limits = {
    fileSize: expected.maxBytes,
    files: 1,
    fields: MAX_FIELDS,
    fieldSize: MAX_JSON_BYTES,
    fieldNestingDepth: 0,
  };
  try {
    if (!req.is('multipart/form-data')) throw new Error('Not multipart');
    await run(multer({ limits, defParamCharset: 'utf8' }).single(expected.field), req, res);
  } catch (error) {
    throw explain(error, expected);
  }
  if (!req.file) return undefined;
  if (req.file.size === 0)
    throw fieldError('invalid', expected.field, { it: 'il file è vuoto', en: 'the file is empty' });
  return { name: cleanName(req.file.originalname), content: req.file.buffer };
}

/** Reads one file and its fields, or asks for a retry when too many uploads are under way in this process. */
export function createUploadReader(): UploadReader {
  const underWay = new Set<{ sender: string; bytes: number }>();
  const total = (uploads: { bytes: number }[]): number => uploads.reduce((sum, { bytes }) => sum + bytes, 0);

  return (req, res, expected, sender) => {
    const upload = { sender, bytes: Number(req.headers['content-length'] ?? expected.maxBytes) };
    if (upload.bytes > expected.maxBytes + MAX_JSON_BYTES) throw tooLarge(expected);
    const all = [...underWay, upload];
    if (total(all) > ROOM_BYTES || total(all.filter((other) => other.sender === sender)) > ROOM_BYTES_PER_SENDER) {
      const busy = {
        it: 'Stiamo ricevendo molti file in questo momento. Riprova tra qualche secondo.',
        en: 'We are receiving many files right now. Try again in a few seconds.',
      };
      throw new AppError('unavailable', busy, { retryAfterSeconds: 5 });
    }
    // A request that was aborted while it waited has closed already, and would hold its room for ever.
    if (req.socket.destroyed) throw explain({}, expected);
    underWay.add(upload);
    res.once('close', () => underWay.delete(upload));
    return readMultipart(req, res, expected);
  };
}
