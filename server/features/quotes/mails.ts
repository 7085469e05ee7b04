import { MODULES, type ModuleConfig, type ModuleOption, type SelectedModule } from '@shared/rules/modules';
import { formatEuros, formatNumber } from '@shared/rules/numbers';
import { notifyOwner, OWNER_LANGUAGE, sendReceipt } from '../../intake/notices';
import type { RequestRow } from '../../intake/requests';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { type Detail, details } from '../../platform/mail/blocks';

const RECEIPT = {
  it: {
    title: 'Abbiamo ricevuto la tua richiesta di preventivo',
    text: 'Grazie. Esaminiamo la configurazione che hai scelto e ti mandiamo il preventivo a questo indirizzo. La richiesta non ti impegna: per cambiarla, rispondi a questa email.',
    endpoints: 'Endpoint',
    modules: 'Moduli',
  },
  en: {
    title: 'We have received your quote request',
    text: 'Thank you. We will look at the configuration you chose and send the quote to this address. The request commits you to nothing: to change it, reply to this email.',
    endpoints: 'Endpoints',
    modules: 'Modules',
  },
};

function optionValue(option: ModuleOption, value: ModuleConfig[string]): string {
  if (option.type === 'switch') return value ? 'sì' : 'no';
  return (option.type === 'choice' && option.choices[String(value)]?.[OWNER_LANGUAGE]) || String(value);
}

function moduleRow({ id, config }: SelectedModule): Detail {
  const { name, options } = MODULES[id];
  const chosen = Object.entries(options).flatMap(([key, option]) => {
    const value = optionValue(option, config[key] ?? option.initial);
    return value ? [`${option.label[OWNER_LANGUAGE]}: ${value}`] : [];
  });
  return { label: name[OWNER_LANGUAGE], value: chosen.join('\n') || 'Richiesto' };
}

export async function mailNewQuote(tx: Tx, ctx: Context, quote: RequestRow<'quote'>): Promise<void> {
  const { language } = quote;
  const endpoints = Number(quote.endpoints);
  const modules = quote.selectedModules.filter(({ selected }) => selected);
  const estimate =
    quote.estimateCents === null
      ? null
      : `${formatEuros(quote.estimateCents, OWNER_LANGUAGE)} il primo anno, IVA esclusa`;
  await notifyOwner(tx, ctx, 'quote', quote, {
    title: 'Nuova richiesta di preventivo',
    rows: [
      { label: 'Endpoint', value: formatNumber(endpoints, OWNER_LANGUAGE) },
      { label: 'Stima del sito', value: estimate },
      ...modules.map(moduleRow),
    ],
    message: quote.additionalRequirements,
  });
  const { title, text, ...labels } = RECEIPT[language];
  const summary = details([
    { label: labels.endpoints, value: formatNumber(endpoints, language) },
    { label: labels.modules, value: modules.map(({ id }) => MODULES[id].name[language]).join('\n') },
  ]);
  await sendReceipt(tx, ctx, 'quote', quote, { title, text, blocks: [summary] });
}
