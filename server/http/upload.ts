import type { Writable } from 'node:stream';
import { MISSING_MESSAGES } from '@shared/forms/labels';
import { MAX_JSON_BYTES, MIB } from '@shared/rules/limits';
import type { Request, Response } from 'express';
import multer from 'multer';
import type { Upload } from '../platform/caller';
import { AppError, fieldError } from '../platform/errors';
import { run } from './middleware';
import { UploadRoom } from './upload-room';

type Expected = { field: string; maxBytes: number };
export type UploadReader = (
  req: Request,
  res: Response,
  expected: Expected,
  sender: string,
) => Promise<Upload | undefined>;

const MAX_FIELDS = 30;
const STALL_MS = 12_000;
const CLOSE_AFTER_STALL_MS = 1000;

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

function noRoom(): AppError {
  const text = {
    it: 'Stiamo ricevendo molti file in questo momento. Riprova tra qualche secondo.',
    en: 'We are receiving many files right now. Try again in a few seconds.',
  };
  return new AppError('unavailable', text, { retryAfterSeconds: 5 });
}

function stalled(): AppError {
  return new AppError('invalid', {
    it: 'L’invio del file si è interrotto. Controlla la connessione e riprova.',
    en: 'The file stopped arriving. Check your connection and try again.',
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

async function readMultipart(
  req: Request,
  res: Response,
  expected: Expected,
  streamHandler: (req: Request, parser: Writable) => void,
): Promise<Upload | undefined> {
  const limits = {
    fileSize: expected.maxBytes,
    files: 1,
    fields: MAX_FIELDS,
    fieldSize: MAX_JSON_BYTES,
    fieldNestingDepth: 0,
  };
  const options = { limits, defParamCharset: 'utf8', streamHandler };
  try {
    if (!req.is('multipart/form-data')) throw new Error('Not multipart');
    await run(multer(options).single(expected.field), req, res);
  } catch (error) {
    throw explain(error, expected);
  }
  if (!req.file) return undefined;
  if (req.file.size === 0)
    throw fieldError('invalid', expected.field, { it: 'il file è vuoto', en: 'the file is empty' });
  return { name: cleanName(req.file.originalname), content: req.file.buffer };
}

/**
 * Reads one file and its fields, or asks for a retry when too many uploads are under way in this process. An upload
 * takes room for the bytes that have arrived, not for those that it declares, and is dropped when they stop coming.
 */
export function createUploadReader(stallMs = STALL_MS): UploadReader {
  const room = new UploadRoom();

  return (req, res, expected, sender) => {
    const maxBytes = expected.maxBytes + MAX_JSON_BYTES;
    const declared = Number(req.headers['content-length'] ?? 0);
    if (declared > maxBytes) throw tooLarge(expected);
    if (!room.fits(sender, declared)) throw noRoom();
    // A request that was aborted while it waited has closed already, and would never end.
    if (req.socket.destroyed) throw explain({}, expected);

    return new Promise((resolve, reject) => {
      function feed(_req: Request, parser: Writable): void {
        let bytes = 0;
        const timer = setTimeout(() => {
          req.socket.setTimeout(CLOSE_AFTER_STALL_MS);
          res.set('Connection', 'close');
          refuse(stalled());
        }, stallMs);

        function count({ length }: Buffer): void {
          timer.refresh();
          if (bytes + length > maxBytes) refuse(tooLarge(expected));
          else if (!room.fits(sender, length)) refuse(noRoom());
          else {
            room.take(sender, length);
            bytes += length;
          }
        }

        function release(): void {
          clearTimeout(timer);
          req.off('data', count);
          room.free(sender, bytes);
          bytes = 0;
        }

        // Multer reports an error only once the whole body has come, so the answer doesn't wait for it.
        function refuse(error: AppError): void {
          release();
          reject(error);
          req.unpipe(parser);
          parser.destroy(error);
        }

        res.once('close', release);
        req.once('end', () => clearTimeout(timer));
        req.pipe(parser);
        req.on('data', count);
      }
      readMultipart(req, res, expected, feed).then(resolve, reject);
    });
  };
}
