import * as z from 'zod';
import { LANGUAGES } from '../rules/language';
import { contactForm } from './contact';
import { day, email, line, longText, personName, withExpected } from './fields';

export const noteForm = z.object({ text: longText.min(1) });

export const noteEditForm = withExpected(noteForm);
export type NoteEditForm = z.output<typeof noteEditForm>;

export const followUpForm = withExpected(z.object({ followUpDate: day.nullable() }));
export type FollowUpForm = z.output<typeof followUpForm>;

/** `merge` agrees to join two people, should the address be somebody else's. */
export const correctionForm = withExpected(z.object({ firstName: personName, lastName: personName, email })).extend({
  merge: z.boolean().default(false),
});
export type CorrectionForm = z.output<typeof correctionForm>;

export const addressForm = z.object({ email });

export const handContactForm = contactForm
  .omit({ formCheck: true, language: true, campaignId: true, campaignTitle: true, scope: true, checks: true })
  .extend({ customerLanguage: z.enum(LANGUAGES).optional() });
export type HandContactForm = z.output<typeof handContactForm>;

export const searchQuery = z.object({ q: line(200).min(1) });
