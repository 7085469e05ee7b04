import { MAX_SIGNED_COPIES } from '@shared/rules/signing';
import { AppError, fieldError } from '../../platform/errors';

export const notWon = (): AppError =>
  new AppError('conflict', {
    it: 'La copia firmata si carica solo su un’offerta accettata.',
    en: 'A signed copy can only be added to an accepted offer.',
  });

export const tooMany = (isCustomer: boolean): AppError =>
  new AppError('conflict', {
    it: `Questa offerta ha già ${MAX_SIGNED_COPIES} copie firmate: ${isCustomer ? 'per inviarne un’altra, scrivici' : 'prima rimuovine una'}.`,
    en: `This offer already has ${MAX_SIGNED_COPIES} signed copies: ${isCustomer ? 'to send another, write to us' : 'remove one first'}.`,
  });

export const wrongFormat = (): AppError =>
  fieldError('wrong_type', 'file', {
    it: 'il contenuto non è un PDF o un .p7m completo. Se hai una foto o una scansione, salvala come PDF',
    en: 'the content is not a complete PDF or .p7m. If you have a photo or a scan, save it as a PDF',
  });

export const detached = (): AppError =>
  fieldError('wrong_type', 'file', {
    it: 'contiene una firma, ma non il PDF. Scegli il .p7m che racchiude l’offerta',
    en: 'it holds a signature, but not the PDF. Choose the .p7m that encloses the offer',
  });

export const unsigned = (): AppError =>
  fieldError('invalid', 'file', {
    it: 'è l’offerta così come è stata inviata, senza firma. Scegli la copia firmata',
    en: 'this is the offer as it was sent, with no signature. Choose the signed copy',
  });
