import type { Dice } from '../../../server/cli/demo/dice';
import { anyUuid } from './good-values';
import type { Schema } from './operations';

const TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', '\u202e', '\u200b', '\ufeff', 'a\r\nb', '\n'.repeat(300), '😀'.repeat(60), 'İß'],
  ...[
    "'",
    '"',
    '\\',
    '%',
    '_',
    '%00',
    '%E0%A4%A',
    '$1',
    '$&',
    '{{a}}',
    '<b>',
    '=1+1',
    '(*',
    '& | !',
    ':*',
    '..',
    '/',
    '//',
  ],
  ...['__proto__', 'constructor', 'toString', 'null', 'NaN', '-1', '0', '1e999', '1,2,3', '9'.repeat(30), 'a@b', '//['],
  ...['0000-01-01', '1970-01-01', '2199-12-31', '2027-02-30', '9999-12-31', '2027-03-28', '24:00', '25:61', '00:00'],
  ...['1970-01-01T00:00:00+23:59', '2199-12-31T23:59:59.999999Z', '2027-03-28T02:30:00+01:00', '2027-01-01T23:59:60Z'],
  ...['00000000-0000-0000-0000-000000000000', '9999999999999_00000000-0000-0000-0000-000000000000'],
];
const NUMBERS = [0, -1, 0.5, 0.001, 32_768, 2 ** 31, 2 ** 53 - 1, -(2 ** 31) - 1, 1e21, 1e308, 5e-324];
const SHAPES: unknown[] = [null, true, false, [], {}, [null], [[]], [{}], ['a', 'a'], { toString: 1 }, { length: 1e9 }];

const nested = (depth: number): unknown => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);

function flatten(schema: Schema | undefined): Schema[] {
  return schema ? [schema, ...(schema.anyOf ?? schema.oneOf ?? schema.allOf ?? []).flatMap(flatten)] : [];
}

/** On each bound that the schema states, and just past it. */
function edges(schema: Schema | undefined, value: unknown, dice: Dice): unknown[] {
  const filler = dice.oneOf(['a', 'W ', '😀', '𝕏é', '\u0344', '\ufb2c']);
  const copies = (count: number): unknown[] => Array(Math.min(count, 2000)).fill(Array.isArray(value) ? value[0] : 'a');
  return flatten(schema).flatMap(({ minimum, maximum, maxLength, maxItems }) => [
    ...(minimum === undefined ? [] : [minimum, minimum - 1]),
    ...(maximum === undefined ? [] : [maximum, maximum + 1]),
    ...(maxLength ? [maxLength, maxLength + 1].map((length) => ''.padEnd(length, filler)) : []),
    ...(maxItems ? [copies(maxItems), copies(maxItems + 1)] : []),
  ]);
}

export function badText(dice: Dice, good = ''): string {
  const text = dice.oneOf(TEXTS);
  const at = dice.between(0, good.length);
  return dice.weighted([
    [text, 6],
    [good.slice(0, at) + text + good.slice(at), 3],
    [good.toUpperCase(), 1],
    [anyUuid(dice), 1],
  ]);
}

function badValue(schema: Schema | undefined, value: unknown, dice: Dice): unknown {
  const onEdge = edges(schema, value, dice);
  if (onEdge.length > 0 && dice.chance(0.25)) return dice.oneOf(onEdge);
  if (dice.chance(0.03)) return dice.oneOf([nested(1000), 'a'.repeat(30_000), 'a'.repeat(300_000)]);
  if (dice.chance(0.25)) return structuredClone(dice.oneOf([...SHAPES, undefined]));
  if (dice.chance(typeof value === 'number' ? 0.7 : 0.1)) return dice.oneOf(NUMBERS);
  return badText(dice, typeof value === 'string' ? value : '');
}

/** The value with one part, at any depth, made wrong: also a part that the schema has and the value left out. */
export function spoil(schema: Schema | undefined, value: unknown, dice: Dice): unknown {
  if (typeof value !== 'object' || value === null || dice.chance(0.08)) return badValue(schema, value, dice);
  if (Array.isArray(value)) {
    if (value.length === 0 || dice.chance(0.3)) return badValue(schema, value, dice);
    const at = dice.between(0, value.length - 1);
    return value.with(at, spoil(flatten(schema).find(({ items }) => items)?.items as Schema, value[at], dice));
  }
  const fields: Record<string, Schema> = Object.assign({}, ...flatten(schema).map(({ properties }) => properties));
  const known = Object.keys(fields).length > 0 ? Object.keys(fields) : Object.keys(value);
  const name = known.length === 0 || dice.chance(0.03) ? dice.oneOf(TEXTS) : dice.oneOf(known);
  const [inner, current] = [fields, value].map((from) => new Map(Object.entries(from)).get(name));
  return { ...value, [name]: spoil(inner, current, dice) };
}

/** Cut short, emptied, or with some bytes changed. */
export function spoilBytes(good: Buffer, dice: Dice): Buffer {
  if (dice.chance(0.4)) return good.subarray(0, dice.chance(0.2) ? 0 : dice.between(0, good.length));
  const bytes = Buffer.from(good);
  for (let left = dice.between(1, 8); left > 0; left--) bytes[dice.between(0, bytes.length - 1)] = dice.between(0, 255);
  return bytes;
}
