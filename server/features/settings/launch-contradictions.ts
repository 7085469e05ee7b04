import type { Localized } from '@shared/rules/language';
import type { Settings } from '@shared/schema';

/** `key` stays the same for as long as it is the same contradiction, which the owner may have accepted. */
export type Contradiction = { key: string; words: Localized };

const MULTIPLES: [RegExp, number][] = [
  [/^(k|mila|thousand)/i, 1e3],
  [/^(m\b|mln|mio|milion|million)/i, 1e6],
];

/** The number in a figure as people write it ("15K+", "oltre 15.000", "1,5 mln"), or NaN. */
export function figureValue(figure: string): number {
  const [, digits, unit = ''] =
    /(\d+(?:[.,]\d+)*) ?(.*)/.exec(figure.replace(/(?<=\d)[.,\s'’](?=\d{3}(?!\d))/g, '')) ?? [];
  const multiple = MULTIPLES.find(([pattern]) => pattern.test(unit))?.[1] ?? 1;
  return Math.round(Number(digits?.replace(',', '.')) * multiple);
}

const differ = (...figures: string[]): boolean => new Set(figures.map(figureValue).filter(Number.isFinite)).size > 1;

export function certificationContradictions({ figures, certifications }: Settings): Contradiction[] {
  const [claim, listed] = [figures.certifications, certifications.items.length];
  const missing = figureValue(claim) - listed;
  const words = {
    it: `Le cifre del sito dichiarano ${claim} certificazioni, ma l’elenco ${listed > 0 ? `ne contiene ${listed}` : 'è vuoto'}.`,
    en: `The site figures claim ${claim} certifications, but the list ${listed > 0 ? `holds ${listed}` : 'is empty'}.`,
  };
  return missing > 0 ? [{ key: `${missing} certifications`, words }] : [];
}

/** Where the site says two different things. A figure with no number in it contradicts nothing. */
export function figureContradictions(settings: Settings): Contradiction[] {
  const { heroEndpoints, technologyEndpoints, partnershipEndpoints, technologyClients, partnershipClients } =
    settings.figures;
  const found = certificationContradictions(settings);
  if (differ(heroEndpoints, technologyEndpoints, partnershipEndpoints)) {
    found.push({
      key: 'endpoints',
      words: {
        it: `Gli endpoint sono ${heroEndpoints} in apertura della home, ${technologyEndpoints} nella sezione tecnologia e ${partnershipEndpoints} nella pagina Partnership.`,
        en: `Endpoints are ${heroEndpoints} at the top of the home page, ${technologyEndpoints} in its technology section and ${partnershipEndpoints} on the Partnership page.`,
      },
    });
  }
  if (differ(technologyClients, partnershipClients)) {
    found.push({
      key: 'clients',
      words: {
        it: `I clienti sono ${technologyClients} nella home e ${partnershipClients} nella pagina Partnership.`,
        en: `Clients are ${technologyClients} on the home page and ${partnershipClients} on the Partnership page.`,
      },
    });
  }
  if (figureValue(technologyClients) > figureValue(technologyEndpoints)) {
    found.push({
      key: 'clients over endpoints',
      words: {
        it: `La home dichiara più clienti (${technologyClients}) che endpoint (${technologyEndpoints}).`,
        en: `The home page claims more clients (${technologyClients}) than endpoints (${technologyEndpoints}).`,
      },
    });
  }
  return found;
}
