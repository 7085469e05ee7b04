import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

// The site's Archivo has neither Greek nor Cyrillic.
export const FONTS = {
  text: require.resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf'),
  bold: require.resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'),
  wide: require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'),
};
