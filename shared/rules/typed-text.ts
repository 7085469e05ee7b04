// Text pasted from Word, WhatsApp or a mail signature carries characters that nobody sees or meant to type.

const JOINERS = '\\u200c\\u200d\\p{Variation_Selector}\\u{e0020}-\\u{e007f}';
const NEVER_NEEDED = new RegExp(`(?![${JOINERS}])\\p{Default_Ignorable_Code_Point}`, 'gu');
// Joiners and selectors spell Persian words and compose emoji, but do nothing after a Latin letter or a space.
const IDLE_JOINERS = new RegExp(`(^|[\\p{ASCII}\\p{Script=Latin}\\s])[${JOINERS}]+`, 'gu');

const withoutInvisibles = (text: string): string => text.replace(NEVER_NEEDED, '').replace(IDLE_JOINERS, '$1');

/**
 * Word draws a list's bullets in Symbol or Wingdings, and pastes them as private-use characters, which other fonts
 * show as empty boxes.
 */
export function plainBullets(text: string): string {
  return text.replace(/^([\t ]*)[\uf020-\uf0ff][\t ]*/gm, '$1• ').replaceAll('\uf0b7', '•');
}

/** Tabs and special spaces become plain ones. */
export function tidyLine(text: string): string {
  return plainBullets(withoutInvisibles(text))
    .replace(/[\t\p{Zs}]/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Line breaks, Word's among them, become `\n`. */
export function tidyParagraphs(text: string): string {
  return plainBullets(withoutInvisibles(text))
    .replace(/\r\n?|[\v\f\p{Zl}\p{Zp}]/gu, '\n')
    .trim()
    .normalize('NFC');
}

/** Phones curl the apostrophe of d'angelo@, and mail programs copy an address as a link or in angle brackets. */
export function tidyEmail(text: string): string {
  return tidyLine(text)
    .toLowerCase()
    .replace(/[‘’ʼ]/g, "'")
    .replace(/^<(.*)>$/, '$1')
    .replace(/^mailto:/, '');
}
