import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { assetPath } from './look';

// Text is drawn as outlines: a server may have no fonts installed, and nothing that an editor wrote enters the SVG.

const open = (path: string): Font => create(readFileSync(path)) as Font;
const ARCHIVO = open(assetPath('archivo-display.ttf'));
/** For the alphabets that Archivo lacks. */
const FALLBACK = open(createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'));

const fontFor = (letter: string): Font | undefined =>
  [ARCHIVO, FALLBACK].find((font) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));

/** The stretches of a text that one font can draw. What neither can is left out. */
function runsOf(text: string): { font: Font; text: string }[] {
  const runs: { font: Font; text: string }[] = [];
  for (const letter of text.normalize('NFC')) {
    const [font, last] = [fontFor(letter), runs.at(-1)];
    if (last && last.font === font) last.text += letter;
    else if (font) runs.push({ font, text: letter });
  }
  return runs;
}

export function widthOf(text: string, size: number): number {
  return runsOf(text).reduce(
    (sum, run) => sum + (run.font.layout(run.text).advanceWidth * size) / run.font.unitsPerEm,
    0,
  );
}

/** One line as SVG, from the left end of its baseline. */
export function drawText(text: string, size: number, x: number, y: number, colour: string): string {
  const paths: string[] = [];
  let pen = x;
  for (const run of runsOf(text)) {
    const scale = size / run.font.unitsPerEm;
    const { glyphs, positions } = run.font.layout(run.text);
    for (const [index, glyph] of glyphs.entries()) {
      paths.push(`<path transform="translate(${pen} ${y}) scale(${scale} ${-scale})" d="${glyph.path.toSVG()}"/>`);
      pen += (positions[index]?.xAdvance ?? 0) * scale;
    }
  }
  return `<g fill="${colour}">${paths.join('')}</g>`;
}

/** Ends a text with an ellipsis if it is wider than this. */
export function shorten(text: string, size: number, width: number): string {
  if (widthOf(text, size) <= width) return text;
  const letters = [...text].slice(0, Math.ceil((4 * width) / size));
  while (letters.length > 0 && widthOf(`${letters.join('')}…`, size) > width) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

function wrap(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

type Box = { width: number; height: number; largest: number; smallest: number; leading: number };

/** Breaks a text into lines at the largest size that fits the box. At the smallest, what is left over is cut. */
export function fitText(text: string, box: Box, size = box.largest): { lines: string[]; size: number } {
  const lines = wrap(text, size, box.width);
  const room = Math.floor(box.height / (size * box.leading));
  const fits = lines.length <= room && lines.every((line) => widthOf(line, size) <= box.width);
  if (!fits && size > box.smallest) return fitText(text, box, size - 4);
  const kept = [...lines.slice(0, room - 1), lines.slice(room - 1).join(' ')].filter(Boolean);
  return { lines: kept.map((line) => shorten(line, size, box.width)), size };
}
