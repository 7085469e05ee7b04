import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillName, splitAddresses, withPlaceholders } from './composer';

const ANNA = { firstName: 'Anna', lastName: 'D’Amico' };

test('a name is filled in as text, in either language', () => {
  expect(fillName('{Nome} { surname }, {name} {cognome} {altro}', ANNA)).toBe('Anna D’Amico, Anna D’Amico {altro}');
  expect(fillName('Ciao {nome}', { firstName: '$& {cognome}', lastName: 'x' })).toBe('Ciao $& {cognome}');
});

test('saving a message as a reply takes out whole names only', () => {
  expect(withPlaceholders('Anna D’Amico, saluta Annalisa.', ANNA, 'it')).toBe('{nome} {cognome}, saluta Annalisa.');
});

test('a saved message reads the same to the person that it was written to', () => {
  const word = fc.stringMatching(/^[A-Zèa-z .'(+$-]{0,8}$/);
  const property = fc.property(word, word, word, fc.constantFrom('it', 'en'), (firstName, lastName, rest, language) => {
    const text = `${firstName} ${lastName}, ${rest}${firstName}`;
    expect(fillName(withPlaceholders(text, { firstName, lastName }, language), { firstName, lastName })).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  'a@x.it, b@x.it',
  ' a@x.it;b@x.it; ',
  'a@x.it b@x.it',
  'Rossi, Ada <a@x.it>; Bruno Neri <b@x.it>',
  '"Rossi; Ada" <a@x.it>, "b@x.it" <b@x.it>,',
  'a@x.it, Neri, Bruno <b@x.it>',
  'Ada <a@x.it>, b@x.it',
  '"a@x.it", "b@x.it"',
  'a@x.it Bruno <b@x.it>',
  'a@x.it <a@x.it>, b@x.it',
])('%s is two addresses', (typed) => {
  expect(splitAddresses(typed)).toEqual(['a@x.it', 'b@x.it']);
});

test('what is no address is kept, to be refused', () => {
  expect(splitAddresses('bruno, a@x.it')).toEqual(['bruno', 'a@x.it']);
});
