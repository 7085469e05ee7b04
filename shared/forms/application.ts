import * as z from 'zod';
import { CV_EXTENSIONS } from '../rules/careers';
import { MAX_CV_BYTES, MAX_LENGTH } from '../rules/limits';
import { createdView } from './api';
import { line, longText, optional, recordId, senderFields } from './fields';
import { problem } from './issues';

/** The text fields of the multipart form; the file travels beside them as `cv`. */
export const applicationForm = z.object({
  ...senderFields,
  jobPositionId: optional(recordId),
  position: line(MAX_LENGTH.title).min(1),
  experience: optional(line(MAX_LENGTH.name)),
  coverLetter: optional(longText),
});
export type ApplicationForm = z.output<typeof applicationForm>;

export const applicationReceipt = createdView.extend({ positionClosed: z.boolean().default(false) });
export type ApplicationReceipt = z.output<typeof applicationReceipt>;

export const CV_TYPE_HINT = {
  it: 'carica un file PDF, DOC o DOCX',
  en: 'upload a PDF, DOC or DOCX file',
};

/** What a browser can check about the file before sending it. The server reads the content too. */
export const cvFile = z
  .file()
  .refine(
    ({ name }) => CV_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension)),
    problem(CV_TYPE_HINT),
  )
  .refine(({ size }) => size > 0, problem({ it: 'il file è vuoto', en: 'the file is empty' }))
  .refine(
    ({ size }) => size <= MAX_CV_BYTES,
    problem({ it: 'il file supera il limite di 5 MB', en: 'the file is over the 5 MB limit' }),
  );
