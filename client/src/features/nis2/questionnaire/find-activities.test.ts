import { ACTIVITY_NAMES } from '@shared/rules/nis2/words';
import { expect, test } from 'vitest';
import { findActivities } from './find-activities';

test.each([
  ['Caseifici', 'food'],
  ['dairies', 'food'],
  ['produzione alimentare', 'food'],
  ['ingrosso di bevande', 'food'],
  ['ELETTRICITA', 'energy'],
  ['sanità', 'health'],
  ['casa di riposo', 'health'],
  ['care homes', 'health'],
  ['cars', 'vehicles'],
  ['banche', 'banking'],
  ['facciamo macchine per il packaging', 'machinery'],
  ['macch', 'machinery'],
  ['dispositivi medici', 'medical-devices'],
  ['trasporto rifiuti', 'waste'],
  ['trasporto pubblico', 'public-body'],
  ['corrieri', 'post'],
  ['servizi IT', 'managed-it'],
])('"%s" finds %s first', (query, id) => {
  expect(findActivities(query).ids[0]).toBe(id);
});

test.each([
  ['autotrasporti', 'haulage'],
  ['trasporto merci su strada', 'haulage'],
  ['road haulage', 'haulage'],
  ['ristoranti', 'catering'],
  ['bar', 'catering'],
  ['caffetteria', 'catering'],
  ['manufacturing', 'manufacturing'],
  ['carpenteria metallica', 'manufacturing'],
  ['negozio online', 'retail'],
  ['e-commerce', 'retail'],
  ['software house', 'software'],
])('"%s" is not listed, and is explained as %s', (query, lookalike) => {
  const found = findActivities(query);
  expect([found.ids[0], found.lookalike]).toEqual(['other', lookalike]);
});

test('a word with several meanings offers each', () => {
  expect(findActivities('trasporti')).toEqual({ ids: ['transport', 'vehicles', 'other'], lookalike: 'haulage' });
});

test('every listed activity is found by its name in either language', () => {
  for (const [id, names] of Object.entries(ACTIVITY_NAMES).filter(([id]) => id !== 'other')) {
    for (const name of Object.values(names)) expect(findActivities(name).ids.slice(0, 2), name).toContain(id);
  }
});

test.each(['', 'di', '(*[', 'zzzz'])('"%s" finds nothing', (query) => {
  expect(findActivities(query).ids).toEqual([]);
});
