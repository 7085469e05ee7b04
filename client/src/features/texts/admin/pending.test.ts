import { editedTexts, NO_CHANGES } from '@shared/rules/texts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enqueue, nextToSave, rivalOf, withPending } from './pending';

const words = { title: 'Titolo', items: ['a', 'b', 'c'].map((id) => ({ id, text: id })) };
const definition = { name: { it: 'Prova', en: 'Test' }, path: '/', defaults: { it: words, en: words } };
const savedAfter = (...edits) => ({ definition, draft: withPending({ definition, draft: NO_CHANGES }, edits) });
const typed = (key, text, from, language = 'it') => ({ kind: 'text', key, language, text, replaces: [from] });
const step = (id, position) => ({ kind: 'list', key: 'items', id, position });
const orderIn = (changes) => editedTexts(definition, changes, 'it').lists.items;

test('typing on in a field keeps one edit, based on the text that it started from', () => {
  const queue = [typed('title', 'U', 'Titolo'), typed('title', 'Un', 'U')].reduce(enqueue, []);
  expect(queue).toEqual([typed('title', 'Un', 'Titolo')]);
});

test('a text changed elsewhere waits for a choice, and holds up no other', () => {
  const saved = savedAfter(typed('title', 'Del collega', 'Titolo'));
  const [mine, english] = [typed('title', 'Mio', 'Titolo'), typed('title', 'Mine', 'Titolo', 'en')];
  expect(rivalOf(saved, mine)).toBe('Del collega');
  expect(nextToSave(saved, [mine, english])).toBe(english);
  expect(rivalOf(saved, typed('title', 'Del  collega ', 'Titolo'))).toBeUndefined();
});

test('a text whose item was removed elsewhere waits until the item is back', () => {
  const edit = typed('items.b.text', 'Mio', 'b');
  expect(nextToSave(savedAfter(step('b', null)), [edit])).toBeUndefined();
  expect(nextToSave(savedAfter(step('b', null), step('b', 1)), [edit])).toBe(edit);
});

test('a step keeps what a colleague did to the list, and counts once if it is sent twice', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'own-1111', 'own-2222');
  const anyStep = fc.tuple(id, fc.option(fc.nat(5))).map(([item, position]) => step(item, position));
  fc.assert(
    fc.property(fc.array(anyStep), anyStep, (theirs, mine) => {
      const saved = savedAfter(...theirs);
      const order = orderIn(withPending(saved, [mine]));
      const others = (ids) => ids.filter((each) => each !== mine.id);
      expect(others(order)).toEqual(others(orderIn(saved.draft)));
      expect(order.includes(mine.id)).toBe(mine.position !== null);
      expect(orderIn(withPending(saved, [mine, mine]))).toEqual(order);
    }),
    { seed: 1 },
  );
});
