/** Cuts Archivo down to the letters, widths and weights that the site uses: `npx tsx scripts/cut-font.ts`. */
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

type SubsetFont = (font: Buffer, text: string, options: object) => Promise<Buffer>;

const require = createRequire(import.meta.url);
const subsetFont: SubsetFont = require('subset-font');

const FOLDER = 'client/src/styles';

const range = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, index) => String.fromCodePoint(from + index));

// `type.css` gives the browser the same two ranges.
const EVERYDAY = [...range(0x20, 0x7e), ...'àèéìòùÀÈÉ\u00a0©«»·×–—’“”…€'];
const RARE = [...range(0xa1, 0xff), ...'Œœ‘•−™'].filter((letter) => !EVERYDAY.includes(letter));

const source = await readFile(require.resolve('@fontsource-variable/archivo/files/archivo-latin-wdth-normal.woff2'));

async function cut(file: string, letters: string[]): Promise<void> {
  const font = await subsetFont(source, letters.join(''), {
    targetFormat: 'woff2',
    keepFeatures: ['kern', 'tnum', 'rvrn'],
    noHinting: true,
    variationAxes: { wdth: { min: 100, max: 118 }, wght: { min: 400, max: 600 } },
  });
  await writeFile(`${FOLDER}/${file}`, font);
  console.log(`${file}: ${font.length} bytes`);
}

await cut('archivo.woff2', EVERYDAY);
await cut('rare-letters.woff2', RARE);
await copyFile(require.resolve('@fontsource-variable/archivo/LICENSE'), `${FOLDER}/archivo-licence.txt`);

// The server draws link previews with one weight and width.
const display = await subsetFont(source, [...EVERYDAY, ...RARE].join(''), {
  targetFormat: 'sfnt',
  keepFeatures: ['kern'],
  noHinting: true,
  variationAxes: { wdth: 112, wght: 600 },
});
await writeFile('server/assets/archivo-display.ttf', display);
await copyFile(`${FOLDER}/archivo-licence.txt`, 'server/assets/archivo-licence.txt');
