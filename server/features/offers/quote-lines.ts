import type { Language } from '@shared/rules/language';
import { MODULES } from '@shared/rules/modules';
import { formatEndpoints } from '@shared/rules/numbers';
import { CALCULATOR_MAX_ENDPOINTS, type Prices } from '@shared/rules/pricing';
import type { OfferRow, PriceItem } from '@shared/schema';
import type { RequestRow } from '../../intake/requests';

const WORDS = {
  it: {
    title: (endpoints: string) => `Servizio SOC per ${endpoints}`,
    activation: 'Attivazione del servizio',
    endpoint: 'Servizio SOC, per endpoint',
    modules: 'Moduli inclusi:',
  },
  en: {
    title: (endpoints: string) => `SOC service for ${endpoints}`,
    activation: 'Service activation',
    endpoint: 'SOC service, per endpoint',
    modules: 'Modules included:',
  },
} satisfies Record<Language, unknown>;

export function socItems({ activationCents, endpointYearCents }: Prices): PriceItem[] {
  const { it, en } = WORDS;
  return [
    { description: it.activation, descriptionEn: en.activation, billing: 'once', unitCents: activationCents },
    { description: it.endpoint, descriptionEn: en.endpoint, billing: 'yearly', unitCents: endpointYearCents },
  ];
}

/** What a quote request comes to at the list prices, in the customer's language. */
export function priceQuote(
  { language, selectedModules, ...quote }: RequestRow<'quote'>,
  prices: Prices,
): Pick<OfferRow, 'title' | 'lines' | 'needsReview'> {
  const words = WORDS[language];
  const endpoints = Number(quote.endpoints);
  const modules = selectedModules.map(({ id }) => `• ${MODULES[id].name[language]}`);
  return {
    title: words.title(formatEndpoints(endpoints, language)),
    needsReview: endpoints > CALCULATOR_MAX_ENDPOINTS,
    lines: [
      {
        description: words.activation,
        details: '',
        billing: 'once',
        quantity: 1,
        unitCents: prices.activationCents,
        discountPercent: 0,
      },
      {
        description: words.endpoint,
        details: [words.modules, ...modules].join('\n'),
        billing: 'yearly',
        quantity: endpoints,
        unitCents: prices.endpointYearCents,
        discountPercent: 0,
      },
    ],
  };
}
