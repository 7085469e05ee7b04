import type { Language } from './language';

/** How long the mail of a decision that can be undone waits before it leaves. */
export const UNDO_SECONDS = 30;

/** As many as a list lets one select. */
export const MAX_DECIDED = 500;

/** As each language writes them. Either language's work in both. */
export const MESSAGE_PLACEHOLDERS = {
  firstName: { it: 'nome', en: 'name' },
  lastName: { it: 'cognome', en: 'surname' },
  position: { it: 'posizione', en: 'position' },
  link: { it: 'link', en: 'link' },
} as const;

type Placeholder = keyof typeof MESSAGE_PLACEHOLDERS;

const BY_WORD = new Map(
  Object.entries(MESSAGE_PLACEHOLDERS).flatMap(([key, words]) =>
    Object.values(words).map((word): [string, Placeholder] => [word, key as Placeholder]),
  ),
);

const IN_BRACES = /\{([^{}\n]*)\}/g;
const LINK = /\{[^\S\n]*link[^\S\n]*\}[.,;]?/i;
/** How the proposed texts bring in the position, so that they still read well when there is none to name. */
const NAMED_ROLE = / (?:come \{posizione\}|for the role of \{position\})/g;

const WORDS = {
  it: { anyRole: 'un ruolo da noi', book: (minutes: number) => `Scegli l’orario (${minutes} minuti)` },
  en: { anyRole: 'a role with us', book: (minutes: number) => `Choose a time (${minutes} minutes)` },
};

const placeholderOf = (word: string): Placeholder | undefined => BY_WORD.get(word.trim().toLowerCase());

export const hasLink = (text: string): boolean => LINK.test(text);

export const bookingLabel = (minutes: number, language: Language): string => WORDS[language].book(minutes);

/** The first thing in braces that is no placeholder, or a brace that lacks its other half, with the word that it touches. */
export function badPlaceholder(text: string): string | undefined {
  const rest = text.replace(IN_BRACES, (whole, word: string) => (placeholderOf(word) ? '' : whole));
  return /\{[^{}\n]{0,40}\}|\p{L}{0,40}[{}]\p{L}{0,40}/u.exec(rest)?.[0];
}

export type Addressee = { firstName: string; lastName: string; position: string | null; language: Language };

/** One pass, so that braces in a name stay as they are. `{link}` and unknown words are left. */
export function fillMessage(text: string, { firstName, lastName, position, language }: Addressee): string {
  const values = { firstName, lastName, position: position ?? WORDS[language].anyRole, link: undefined };
  return (position ? text : text.replace(NAMED_ROLE, '')).replace(
    IN_BRACES,
    (whole, word: string) => values[placeholderOf(word) ?? 'link'] ?? whole,
  );
}

/** A message as one candidate reads it. An invitation's button stands between the two lists of paragraphs. */
export type PersonalMessage = { subject: string; beforeLink: string[]; afterLink: string[] };

/** Both the preview and the mail come from here. The button takes the place of the first `{link}`, or else comes last. */
export function personalMessage(message: { subject: string; body: string }, addressee: Addressee): PersonalMessage {
  const paragraphs = (text: string): string[] =>
    fillMessage(text, addressee)
      .split(/\n{2,}/)
      .map((paragraph) => paragraph.trim())
      .filter(Boolean);
  const [before = '', ...after] = message.body.split(LINK);
  return {
    subject: fillMessage(message.subject, addressee),
    beforeLink: paragraphs(before),
    afterLink: paragraphs(after.join('')),
  };
}
