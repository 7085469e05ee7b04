import type { Localized } from '@shared/rules/language';
import { MAX_ATTACHMENT_BYTES, MAX_ATTACHMENTS } from '@shared/rules/offers';
import { AppError } from '../../platform/errors';

const REFUSALS = {
  frozen: {
    it: 'Un’offerta inviata non si modifica e non si elimina: crea una nuova revisione.',
    en: 'A sent offer can’t be changed or deleted: make a new revision.',
  },
  unsent: { it: 'L’offerta è ancora una bozza: prima inviala.', en: 'The offer is still a draft: send it first.' },
  spam: {
    it: 'La richiesta è segnata come spam: prima ripristinala.',
    en: 'The request is marked as spam: restore it first.',
  },
  alreadyWon: {
    it: 'L’offerta è già stata vinta. Per una nuova revisione, prima annulla l’esito.',
    en: 'The offer has already been won. For a new revision, undo the outcome first.',
  },
  superseded: {
    it: 'Questa offerta è stata sostituita da una revisione più recente.',
    en: 'This offer has been replaced by a later revision.',
  },
  erased: {
    it: 'I dati del cliente sono stati cancellati, e con loro il link dell’offerta: crea una nuova revisione.',
    en: 'The customer’s data has been erased, and the offer’s link with it: make a new revision.',
  },
  hasLines: {
    it: 'La bozza ha già delle voci: per usare un modello, prima rimuovile.',
    en: 'The draft already has lines: to use a template, remove them first.',
  },
  copyOfRenewal: {
    it: 'La copia di un rinnovo aprirebbe un secondo contratto: usa «Prepara il rinnovo» nel contratto, o modifica questa offerta.',
    en: 'A copy of a renewal would start a second contract: draft the renewal from the contract, or revise this offer.',
  },
  renewsNothing: {
    it: 'Un rinnovo senza voci annuali non prolungherebbe il contratto: rendi annuale almeno una voce.',
    en: 'A renewal with no yearly lines would not extend the contract: make at least one line yearly.',
  },
  tooManyAttachments: {
    it: `Al massimo ${MAX_ATTACHMENTS} allegati, per ${MAX_ATTACHMENT_BYTES / 2 ** 20} MB in tutto.`,
    en: `At most ${MAX_ATTACHMENTS} attachments, of ${MAX_ATTACHMENT_BYTES / 2 ** 20} MB in all.`,
  },
  expired: { it: 'Questa offerta è scaduta.', en: 'This offer has expired.' },
  won: { it: 'Questa offerta è già stata accettata.', en: 'This offer has already been accepted.' },
  lost: { it: 'Questa offerta è già stata rifiutata.', en: 'This offer has already been declined.' },
  withdrawn: { it: 'Questa offerta è stata ritirata.', en: 'This offer has been withdrawn.' },
} satisfies Record<string, Localized>;

export const refusal = (reason: keyof typeof REFUSALS): AppError => new AppError('conflict', REFUSALS[reason]);
