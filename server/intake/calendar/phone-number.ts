import { findPhoneNumbersInText } from 'libphonenumber-js/max';

/** A word that may be the rest of a number with a typing slip in it, as in "02 5550 O101". */
const PART_OF_NUMBER = /\d|^O+$/;

/** The first whole, valid number in a phone field, as it was typed. One without a country code is Italian. */
export function callableNumber(typed: string | null): string | null {
  if (!typed) return null;
  const [match] = findPhoneNumbersInText(typed, 'IT');
  if (!match) return null;
  const wordBefore = typed.slice(0, match.startsAt).trim().split(/\s+/).at(-1) ?? '';
  const wordAfter = typed.slice(match.endsAt).trim().split(/\s+/)[0] ?? '';
  if (PART_OF_NUMBER.test(wordBefore) || PART_OF_NUMBER.test(wordAfter)) return null;
  return typed.slice(match.startsAt, match.endsAt);
}
