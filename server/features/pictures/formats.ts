import type { Localized } from '@shared/rules/language';
import { AppError } from '../../platform/errors';

/** How JPEG, PNG, GIF, WebP and AVIF files begin. The decoder reads more formats, and is shown none of them. */
const READABLE = /^(\xff\xd8\xff|\x89PNG\r\n|GIF8[79]a|RIFF.{4}WEBP|.{4}ftypavif|.{4}ftypmif1.{4,20}avif)/s;

const ADVICE: [start: RegExp, advice: Localized][] = [
  [
    /^.{4}ftyp(he[iv].|mif1|msf1)/s,
    {
      it: 'È una foto HEIC, che non possiamo leggere. Caricala dalla libreria foto dell’iPhone, che la converte da sé, oppure aprila in Foto o Anteprima ed esportala come JPEG.',
      en: 'This is a HEIC photo, which we can’t read. Upload it from the iPhone’s photo library, which converts it, or open it in Photos or Preview and export it as JPEG.',
    },
  ],
  [
    /^.{4}ftyp(qt|mp4|isom|3gp)/s,
    {
      it: 'È un video. Scegli una foto, oppure salvane un fotogramma come JPEG.',
      en: 'This is a video. Choose a photo, or save one of its frames as JPEG.',
    },
  ],
  [
    /^(II\*|MM.\*)/s,
    {
      it: 'È un file TIFF o RAW. Aprilo in Foto o Anteprima ed esportalo come JPEG.',
      en: 'This is a TIFF or RAW file. Open it in Photos or Preview and export it as JPEG.',
    },
  ],
  [
    /^%PDF/,
    {
      it: 'È un PDF. Esporta la pagina come PNG, oppure fanne uno screenshot.',
      en: 'This is a PDF. Export the page as PNG, or take a screenshot of it.',
    },
  ],
  [
    /<svg[\s>]/,
    {
      it: 'È un SVG, che può contenere codice e non viene accettato. Esportalo come PNG largo almeno 800 pixel: lo sfondo trasparente resta.',
      en: 'This is an SVG, which can hold code and is not accepted. Export it as a PNG at least 800 pixels wide: a transparent background is kept.',
    },
  ],
];

const UNKNOWN = {
  it: 'Non possiamo leggere questo formato. Apri il file e salvalo come JPEG o PNG.',
  en: 'We can’t read this format. Open the file and save it as JPEG or PNG.',
};

export const refusal = (code: AppError['code'], text: Localized): AppError =>
  new AppError(code, text, { field: 'picture' });

/** Goes by the content, since names lie. A refusal says how to get a file that we can read. */
export function checkFormat(upload: Buffer): void {
  const start = upload.toString('latin1', 0, 2048);
  if (READABLE.test(start)) return;
  throw refusal('wrong_type', ADVICE.find(([pattern]) => pattern.test(start))?.[1] ?? UNKNOWN);
}
