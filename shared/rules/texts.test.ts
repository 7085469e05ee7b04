import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TEXT_PAGES } from '../texts';
import { blocksOf, refusedLinks, runsOf } from './clause-body';
import { editedTexts, flatten, MAX_TEXT_LENGTH, NO_CHANGES, OWN_ID, shownTexts } from './texts';
import { applyEdit, behindKeys, blankKeys, missingPlaceholders, orphansOf, withoutLeftovers } from './texts-edits';
import { fillPlaceholders, placeholdersIn, unknownPlaceholders } from './texts-placeholders';

/** A page as one release has it. */
function release(words, ids = ['a', 'b', 'c']) {
  const inLanguage = (language) => ({
    ...Object.fromEntries(Object.entries(words).map(([key, text]) => [key, `${text} (${language})`])),
    items: ids.map((id) => ({ id, text: `${id} (${language})` })),
  });
  return { name: { it: '', en: '' }, path: '/', defaults: { it: inLanguage('it'), en: inLanguage('en') } };
}
const FIRST = release({ title: 'Title', lead: 'Lead' });
const shown = (page, changes, language) => shownTexts(page, changes, language, (text) => text);

describe.each(Object.entries(TEXT_PAGES))('the defaults of %s', (_name, page) => {
  const [italian, english] = [flatten(page.defaults.it), flatten(page.defaults.en)];

  it('have the same keys, items and placeholders in both languages', () => {
    const names = ({ texts }) => Object.entries(texts).map(([key, text]) => [key, placeholdersIn(text).sort()]);
    expect(Object.fromEntries(names(english))).toEqual(Object.fromEntries(names(italian)));
    expect(english.lists).toEqual(italian.lists);
  });

  it('would be accepted from an editor', () => {
    for (const [key, text] of [italian, english].flatMap(({ texts }) => Object.entries(texts))) {
      expect([...unknownPlaceholders(text), ...refusedLinks(text)], key).toEqual([]);
      if (!key.endsWith('.body')) expect(text.length, key).toBeLessThan(MAX_TEXT_LENGTH);
    }
    for (const ids of Object.values(italian.lists)) {
      expect(ids).toEqual([...new Set(ids)].filter((id) => /^[a-z\d-]+$/i.test(id) && !OWN_ID.test(id)));
    }
    expect([...blankKeys(page, NO_CHANGES), ...missingPlaceholders(page, NO_CHANGES, 'en')]).toEqual([]);
    expect(Object.keys(italian.lists)).toEqual(expect.arrayContaining(Object.keys(page.listRules ?? {})));
  });
});

it('stores nothing of a text or a list that equals its default', () => {
  const edited = applyEdit(FIRST, NO_CHANGES, 'en', { texts: { title: 'Ours' }, lists: { items: ['c', 'a'] } });
  const back = { texts: { title: 'Title (en)' }, lists: { items: ['a', 'b', 'c'] } };
  expect(applyEdit(FIRST, edited, 'en', back)).toEqual(NO_CHANGES);
});

it('lets a release improve what was not edited, and add items, but not bring back a removed one', () => {
  const changes = applyEdit(FIRST, NO_CHANGES, 'it', { texts: { title: 'Nostro' }, lists: { items: ['c', 'a'] } });
  const next = release({ title: 'Better', lead: 'Better' }, ['a', 'b', 'c', 'd']);
  expect(shown(next, changes, 'it')).toMatchObject({ title: 'Nostro', lead: 'Better (it)' });
  expect(editedTexts(next, changes, 'it').lists.items).toEqual(['c', 'd', 'a']);
});

it('either shows an edit or lists it as an orphan, whatever a release does', () => {
  const keys = ['title', 'lead', 'items.a.text', 'items.b.text', 'items.c.text', 'items.own-1234.text'];
  const order = fc.shuffledSubarray(['a', 'b', 'c', 'own-1234'], { minLength: 4 });
  const releases = fc.tuple(
    fc.subarray(['title', 'lead']),
    fc.shuffledSubarray(['a', 'b', 'c', 'd'], { minLength: 1 }),
  );
  fc.assert(
    fc.property(fc.subarray(keys), order, releases, (edited, items, [kept, ids]) => {
      const texts = Object.fromEntries(edited.map((key) => [key, `Our ${key}`]));
      const changes = withoutLeftovers(applyEdit(FIRST, NO_CHANGES, 'it', { texts, lists: { items } }));
      const next = release(Object.fromEntries(kept.map((key) => [key, 'New'])), ids);
      const orphans = orphansOf(next, changes).map(({ key, text }) => [key, text]);
      expect({ ...flatten(shown(next, changes, 'it')).texts, ...Object.fromEntries(orphans) }).toMatchObject(texts);
    }),
  );
});

it('flags the English from a change of the Italian until it is edited or confirmed', () => {
  const steps = [
    ['it', { texts: { title: 'Uno' } }, ['title']],
    ['en', { texts: { title: 'One' } }, []],
    ['it', { texts: { title: 'Due' } }, ['title']],
    ['en', { reviewed: ['title'] }, []],
    ['it', { texts: { title: null } }, ['title']],
    ['en', { texts: { title: null } }, []],
  ];
  let changes = NO_CHANGES;
  for (const [language, edit, flagged] of steps) {
    changes = applyEdit(FIRST, changes, language, edit);
    expect(behindKeys(FIRST, changes)).toEqual(flagged);
  }
});

describe('a clause’s body', () => {
  it('is read as paragraphs, points and entries', () => {
    expect(blocksOf('One\n\n- a\n• b\n**Term** means this\n-5 degrees')).toEqual([
      { paragraph: 'One' },
      { points: ['a', 'b'] },
      { entries: [{ term: 'Term', text: 'means this' }] },
      { paragraph: '-5 degrees' },
    ]);
  });

  it('links only to allowed addresses, and loses no other character', () => {
    const addresses = fc.constantFrom('/soc', 'https://a.example/x_(y)', 'javascript:alert(1)', '//a.example', '/\\a');
    const pieces = fc.oneof(
      fc.constantFrom('[', ']', '(', ')', ' ', 'è'),
      addresses.map((href) => `[x](${href})`),
    );
    fc.assert(
      fc.property(fc.array(pieces), (parts) => {
        const runs = runsOf(parts.join(''));
        expect(runs.map(({ text, href }) => (href ? `[${text}](${href})` : text)).join('')).toBe(parts.join(''));
        for (const { href } of runs) if (href) expect(href).toMatch(/^(\/soc|https:)/);
      }),
    );
  });
});

it('gives one full stop to a sentence that ends with "S.r.l."', () => {
  const settings = { company: { brand: 'Rocca', legalName: 'Rocca S.r.l.' } };
  expect(fillPlaceholders('{legalName} tratta i dati. Scrivi a {legalName}.', settings, 'it')).toBe(
    'Rocca S.r.l. tratta i dati. Scrivi a Rocca S.r.l.',
  );
});
