import { email } from '@shared/forms/fields';
import { splitAddresses } from '@shared/rules/composer';
import type { Language } from '@shared/rules/language';
import { MAX_CC, MAX_MESSAGE_LENGTH } from '@shared/rules/messages';
import { formatNumber } from '@shared/rules/numbers';
import type { MessageDraft } from '@shared/schema';
import type { it } from './messages.it';

export type Problems = Partial<Record<'to' | 'cc' | 'subject' | 'text', string>>;

/** What keeps a draft from being sent, by field. */
export function problemsOf({ cc, subject, text }: MessageDraft, t: typeof it.composer, language: Language): Problems {
  const copies = splitAddresses(cc);
  const badAddress = copies.find((address) => !email.safeParse(address).success);
  const problems: Problems = {};
  if (badAddress) problems.cc = t.badAddress(badAddress);
  else if (copies.length > MAX_CC) problems.cc = t.tooManyCc(MAX_CC);
  if (!subject.trim()) problems.subject = t.noSubject;
  if (!text.trim()) problems.text = t.noText;
  else if (text.trim().length > MAX_MESSAGE_LENGTH)
    problems.text = t.tooLong(formatNumber(MAX_MESSAGE_LENGTH, language));
  return problems;
}
