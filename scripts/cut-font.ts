/** Cuts Archivo down to the letters, widths and weights that the site uses: `npx tsx scripts/cut-font.ts`. */
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

type SubsetFont = (font: Buffer, text: string, options: object) => Promise<Buffer>;

const require = createRequire(import.meta.url);
const subsetFont: SubsetFont = require('subset-font');

const range = (from: number, to: number): string =>
  String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, index) => from + index));

const source = await readFile(require.resolve('@fontsource-variable/archivo/files/archivo-latin-wdth-normal.woff2'));
const font = await subsetFont(source, `${range(0x20, 0x7e)}${range(0xc0, 0xff)}\u00a0§©«®°·»–—‘’“”•…€−`, {
  targetFormat: 'woff2',
  keepFeatures: ['kern', 'tnum', 'rvrn'],
  noHinting: true,
  variationAxes: { wdth: { min: 100, max: 118 }, wght: { min: 400, max: 600 } },
});

await writeFile('client/src/styles/archivo.woff2', font);
await copyFile(require.resolve('@fontsource-variable/archivo/LICENSE'), 'client/src/styles/archivo-licence.txt');
console.log(`archivo.woff2: ${font.length} bytes`);
