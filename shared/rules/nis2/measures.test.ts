import { expect, test } from 'vitest';
import { LANGUAGES } from '../language';
import { MODULE_IDS } from '../modules';
import { NIS2_RESULTS } from './assess';
import { helpfulModules, measuresFor } from './measures';

test('each result lists the ten measures, and none promises compliance or a percentage', () => {
  for (const result of NIS2_RESULTS) {
    for (const language of LANGUAGES) {
      const measures = measuresFor(result, language);
      expect(measures.map(({ letter }) => letter).join('')).toBe('abcdefghil');
      expect(measures.filter(({ level }) => level === 'none').map(({ letter }) => letter)).toEqual(['c', 'h']);
      expect(JSON.stringify(measures)).not.toMatch(/complian|conform|in regola|%/i);
    }
  }
});

test('only a firm that may be bound is told to notify CSIRT Italia', () => {
  const told = NIS2_RESULTS.filter((result) => JSON.stringify(measuresFor(result, 'it')).includes('CSIRT'));
  expect(told).toEqual(['unsure', 'important', 'essential']);
});

test('a firm that is out is offered basic hygiene only', () => {
  expect(helpfulModules('out')).toEqual(['dns', 'edr', 'email', 'patch']);
  expect(helpfulModules('important')).toEqual(MODULE_IDS);
});
