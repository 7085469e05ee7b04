import { readFile } from 'node:fs/promises';
import sharp, { type OverlayOptions, type Sharp } from 'sharp';
import { PREVIEW_SIZE } from './addresses';
import { drawText, fitText, shorten } from './lettering';
import { assetPath, type Brand, COLOURS } from './look';

const LEFT = 72;
const TEXT_WIDTH = 640;
const TITLE = { width: TEXT_WIDTH, height: 320, largest: 60, smallest: 40, leading: 1.12 };
const TITLE_MIDDLE = 325;
const BRAND_MIDDLE = 92;
const LOGO = { width: 300, height: 64 };
const BASTION = `<g transform="translate(${LEFT} ${BRAND_MIDDLE - 28}) scale(2)" stroke-width="1.5">
  <path d="M8 23 3.5 14.5 14 4l10.5 10.5L20 23z" fill="${COLOURS.accent}"/>
  <path d="M0 23h8l-4.5-8.5L14 4l10.5 10.5L20 23h8" fill="none" stroke="${COLOURS.text}"/></g>`;

/** JPEG, which every network and chat reads. */
const finish = (image: Sharp): Promise<Buffer> =>
  image.jpeg({ quality: 84, chromaSubsampling: '4:4:4' }).timeout({ seconds: 10 }).toBuffer();

async function placeLogo({ png, onWhite }: NonNullable<Brand['logo']>): Promise<OverlayOptions & { width: number }> {
  const image = sharp(png).resize({ ...LOGO, fit: 'inside' });
  if (onWhite)
    image.flatten({ background: '#fff' }).extend({ top: 8, right: 8, bottom: 8, left: 8, background: '#fff' });
  const { data, info } = await image.toBuffer({ resolveWithObject: true });
  return { input: data, left: LEFT, top: BRAND_MIDDLE - Math.round(info.height / 2), width: info.width };
}

function drawName(name: string, left: number): string {
  const width = LEFT + TEXT_WIDTH - left;
  const { lines, size } = fitText(name, { width, height: 60, largest: 36, smallest: 24, leading: 1.15 });
  const first = BRAND_MIDDLE + size * (0.35 - 0.575 * (lines.length - 1));
  return lines.map((line, index) => drawText(line, size, left, first + index * size * 1.15, COLOURS.text)).join('');
}

function drawTitle(title: string): string {
  const { lines, size } = fitText(title, TITLE);
  const step = size * TITLE.leading;
  const first = TITLE_MIDDLE + size * 0.35 - (step * (lines.length - 1)) / 2;
  return lines.map((line, index) => drawText(line, size, LEFT, first + index * step, COLOURS.text)).join('');
}

/** The logo and brand as the header shows them, the page's title and the site's host, beside the fort. */
export async function drawTitleCard(brand: Brand, title: string, host: string): Promise<Buffer> {
  const logo = brand.logo && (await placeLogo(brand.logo));
  const lettering = `<svg width="${PREVIEW_SIZE.width}" height="${PREVIEW_SIZE.height}">
    ${logo ? '' : BASTION}
    ${brand.logo?.withName === false ? '' : drawName(brand.name, LEFT + (logo?.width ?? 56) + 20)}
    ${drawTitle(title)}
    <path d="M${LEFT} 520.5h${TEXT_WIDTH}" stroke="${COLOURS.line}"/>
    ${drawText(shorten(host, 24, TEXT_WIDTH), 24, LEFT, 564, COLOURS.muted)}</svg>`;
  const ground = sharp(await readFile(assetPath('preview-ground.png')));
  return finish(ground.composite([{ input: Buffer.from(lettering) }, ...(logo ? [logo] : [])]));
}

export function drawCover(picture: Buffer): Promise<Buffer> {
  return finish(sharp(picture).resize(PREVIEW_SIZE).flatten({ background: '#fff' }));
}
