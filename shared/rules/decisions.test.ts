import fc from 'fast-check';
import { expect, test } from 'vitest';
import { badPlaceholder, fillMessage, personalMessage } from './decisions';

const anna = { firstName: 'Anna', lastName: 'Verdi', position: 'Analista', language: 'it' } as const;

test('placeholders work in either language, whatever their case and spaces', () => {
  const text = '{ Nome } {SURNAME}, {position}';
  expect(badPlaceholder(text)).toBeUndefined();
  expect(fillMessage(text, anna)).toBe('Anna Verdi, Analista');
  expect(fillMessage('per {posizione}', { ...anna, position: null })).toBe('per un ruolo da noi');
});

test.each(['{azienda}', '{nome', 'nome}', '{{nome}}', '{}', '{constructor}'])('%s is refused', (text) => {
  expect(badPlaceholder(`Ciao ${text}, grazie`)).toBeDefined();
});

test('the link splits the text where it stands, even within a sentence', () => {
  expect(personalMessage({ subject: '{nome}', body: 'Uno\n\nScegli qui: {link}. Grazie' }, anna)).toEqual({
    subject: 'Anna',
    beforeLink: ['Uno', 'Scegli qui:'],
    afterLink: ['Grazie'],
  });
});

test('a name stays text, whatever it holds', () => {
  const names = fc.array(fc.constantFrom('{link}', '{cognome}', '$&', '{', '}', 'é'), { minLength: 1 });
  fc.assert(
    fc.property(names, (parts) => {
      const firstName = parts.join('');
      const { beforeLink, afterLink } = personalMessage({ subject: '', body: 'A {nome}' }, { ...anna, firstName });
      expect([beforeLink, afterLink]).toEqual([[`A ${firstName}`], []]);
    }),
    { seed: 1 },
  );
});
