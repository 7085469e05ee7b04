import type { Dice } from '../../../server/cli/demo/dice';
import type { Memory } from './memory';
import type { Schema } from './operations';

export type Source = { dice: Dice; memory: Memory; collection: string };

const hex = (dice: Dice, digits: number): string =>
  Array.from({ length: digits }, () => dice.between(0, 15).toString(16)).join('');

export const anyUuid = (dice: Dice): string =>
  `${hex(dice, 8)}-${hex(dice, 4)}-4${hex(dice, 3)}-8${hex(dice, 3)}-${hex(dice, 12)}`;

/** For texts whose rule is a refinement, which the description can't state. */
const BY_NAME: [RegExp, string][] = [
  [/phone/i, '+39 02 1234567'],
  [/(link|url)$/i, 'https://example.com/call'],
  [/^domain$/, 'example.com'],
  [/^page$/, '/soc'],
  [/^(formCheck|cursor)$/, ''],
];

function text(schema: Schema, name: string, { dice, memory, collection }: Source): unknown {
  const isText = (value: unknown): boolean => typeof value === 'string';
  if (schema.format === 'uuid') {
    return memory.recall(/^ids?$/.test(name) ? `${collection} id` : name, isText) ?? anyUuid(dice);
  }
  if (/email/i.test(name) && dice.chance(0.8)) return `visitor${hex(dice, 6)}@example.com`;
  const named = BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
  if (schema.format === 'date') return `${dice.between(2026, 2030)}-0${dice.between(1, 9)}-1${dice.between(0, 9)}`;
  return named ?? memory.recall(name, isText) ?? (schema.format === 'date-time' ? '2030-01-15T10:00:00Z' : 'Più prove');
}

function object(schema: Schema, source: Source): object {
  const fields = Object.entries(schema.properties ?? {}).filter(
    ([name]) => schema.required?.includes(name) || source.dice.chance(0.3),
  );
  return Object.fromEntries(fields.map(([name, inner]) => [name, goodValue(inner as Schema, name, source)]));
}

/** A value that the schema is likely to take. */
export function goodValue(schema: Schema, name: string, source: Source): unknown {
  const { dice, memory } = source;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return goodValue(dice.oneOf(choices), name, source);
  if (schema.allOf) return Object.assign({}, ...schema.allOf.map((part) => goodValue(part, name, source)));
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return dice.oneOf(schema.enum);
  switch (Array.isArray(schema.type) ? schema.type[0] : schema.type) {
    case 'object':
      // A record's keys are not in the description, and every page has this one.
      return name === 'texts' ? { 'head.title': `Titolo ${hex(dice, 4)}` } : object(schema, source);
    case 'array':
      return Array.from({ length: Math.max(schema.minItems ?? 0, dice.between(1, 2)) }, () =>
        goodValue((schema.items ?? {}) as Schema, name, source),
      );
    case 'string':
      return text(schema, name, source);
    case 'integer':
    case 'number':
      return Math.min(schema.maximum ?? Infinity, Math.max(schema.minimum ?? 1, 1) + dice.between(0, 2));
    case 'boolean':
      return name !== 'isSpam' ? dice.chance(0.8) : dice.chance(0.2);
    case 'null':
      return null;
    default:
      return memory.recall(name) ?? 1;
  }
}
