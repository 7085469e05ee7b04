import { isUtf8 } from 'node:buffer';
import { KIB, MAX_JSON_BYTES } from '@shared/rules/limits';
import express, { type Request, type Response } from 'express';
import { AppError } from '../platform/errors';
import { run } from './middleware';

const parseJson = express.json({
  limit: MAX_JSON_BYTES,
  strict: false,
  // Decoding would quietly turn each wrong byte into a replacement character.
  verify(_req, _res, bytes) {
    if (!isUtf8(bytes)) throw new Error('Not UTF-8');
  },
});

export async function readJson(req: Request, res: Response, isOptional = false): Promise<void> {
  try {
    await run(parseJson, req, res);
  } catch (error) {
    if ((error as { status?: number }).status === 413) {
      throw new AppError('too_large', {
        it: `Il corpo della richiesta supera il limite di ${MAX_JSON_BYTES / KIB} KiB.`,
        en: `The request body is over the ${MAX_JSON_BYTES / KIB} KiB limit.`,
      });
    }
    throw new AppError('invalid', {
      it: 'Il corpo della richiesta non è JSON valido in UTF-8.',
      en: 'The request body is not valid JSON in UTF-8.',
    });
  }
  const isEmpty = !req.headers['transfer-encoding'] && !Number(req.headers['content-length']);
  if (isOptional && isEmpty) req.body = {};
  if (req.body !== undefined) return;
  throw new AppError('invalid', {
    it: 'Invia un corpo JSON, con Content-Type: application/json.',
    en: 'Send a JSON body, with Content-Type: application/json.',
  });
}
