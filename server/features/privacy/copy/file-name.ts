const MAX_STEM = 50;

/**
 * A name that unpacks on any system and stays in its folder. Its number keeps it apart from every other, whatever
 * the case, and from the names that Windows reserves.
 */
export function entryName(original: string, number: number): string {
  const safe = original.normalize('NFC').replace(/[^\p{L}\p{N} ._()-]/gu, '_');
  const extension = /\.[a-z]{3,4}$/i.exec(safe)?.[0] ?? '';
  const stem = [...safe.slice(0, safe.length - extension.length)].slice(0, MAX_STEM).join('');
  return `${number}-${stem.replace(/\.+/g, '_').trim()}${extension}`;
}
