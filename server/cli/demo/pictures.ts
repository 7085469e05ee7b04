import { createHash } from 'node:crypto';
import type { Localized } from '@shared/rules/language';
import { pictureFiles, pictures } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { makeCopies } from '../../features/pictures/copies';
import { only, type Queryable } from '../../platform/database';

const PALETTES = [
  ['#193034', '#6B8A8D', '#F2C230'],
  ['#2B3A55', '#8FA6C7', '#F0B67F'],
  ['#3D2F2B', '#B49A8B', '#9ED0B5'],
  ['#24402F', '#8DB39A', '#F4E3A1'],
  ['#45303F', '#B794AC', '#F2C230'],
] as const;

const MARKS = [
  'M20 130L80 25l60 105h-34L80 84l-26 46z',
  'M80 22a58 58 0 1 0 58 58h-30a28 28 0 1 1-28-28z',
  'M25 25h50v50H25zM85 85h50v50H85zM85 25h50v50z',
  'M80 20l52 30v60l-52 30-52-30V50zm0 35L58 68v24l22 13 22-13V68z',
  'M22 135V85h28v50zM66 135V55h28v80zM110 135V25h28v110z',
];

const paletteOf = (seed: number): readonly string[] => PALETTES[seed % PALETTES.length] ?? [];

/** Shapes only: nobody could take them for a real person or firm, and they need no font. */
const DRAWINGS = {
  portrait(seed: number): string {
    const [ground, figure, accent] = paletteOf(seed);
    return `<svg viewBox="0 0 800 800" width="800" height="800"><path d="M0 0h800v800H0z" fill="${ground}"/>
      <circle cx="${140 + ((seed * 260) % 600)}" cy="170" r="210" fill="${figure}" opacity=".16"/>
      <circle cx="400" cy="320" r="140" fill="${figure}"/><path d="M110 800a290 290 0 0 1 580 0z" fill="${figure}"/>
      <path d="M330 519l70 110 70-110a290 290 0 0 0-140 0z" fill="${accent}"/></svg>`;
  },
  logo(seed: number): string {
    return `<svg viewBox="0 0 480 160" width="480" height="160"><g fill="${paletteOf(seed)[0]}" fill-rule="evenodd">
      <path d="${MARKS[seed % MARKS.length]}"/><rect x="165" y="45" width="${290 - ((seed * 37) % 90)}" height="34" rx="4"/>
      <rect x="165" y="97" width="${120 + ((seed * 53) % 90)}" height="18" rx="4"/></g></svg>`;
  },
  cover(seed: number): string {
    const [ground, line, accent] = paletteOf(seed);
    const [x, y] = [500 + ((seed * 310) % 700), 300 + ((seed * 170) % 300)];
    const square = (half: number, turn: number, paint: string): string =>
      `<rect x="${x - half}" y="${y - half}" width="${2 * half}" height="${2 * half}" transform="rotate(${turn} ${x} ${y})" ${paint}/>`;
    const contours = Array.from({ length: 22 }, (_, index) =>
      square(110 + index * 42, seed * 11 + index * (3 + (seed % 4)), `fill="none" stroke="${line}" stroke-width="2"`),
    );
    return `<svg viewBox="0 0 1600 900" width="1600" height="900"><path d="M0 0h1600v900H0z" fill="${ground}"/>
      ${contours.join('')}${square(64, seed * 11, `fill="${accent}"`)}</svg>`;
  },
};

/** Adds a drawing to the library and answers its id. The same kind and seed give the same picture. No `alt` makes it a decoration. */
export async function addDemoPicture(
  db: Queryable,
  kind: keyof typeof DRAWINGS,
  seed: number,
  alt?: Localized,
): Promise<string> {
  const drawing = DRAWINGS[kind](seed);
  const hash = createHash('sha256').update(drawing).digest('hex');
  const [known] = await db.select({ id: pictures.id }).from(pictures).where(eq(pictures.hash, hash));
  if (known) return known.id;

  const { default: sharp } = await import('sharp');
  const { files, ...size } = await makeCopies(
    await sharp(Buffer.from(drawing)).png({ compressionLevel: 1 }).toBuffer(),
  );
  const row = {
    hash,
    fileName: `demo-${kind}-${seed}.png`,
    ...size,
    altIt: alt?.it,
    altEn: alt?.en,
    isDecorative: !alt,
  };
  const { id } = only(await db.insert(pictures).values(row).returning());
  await db.insert(pictureFiles).values(files.map((file) => ({ ...file, pictureId: id })));
  return id;
}
